{% extends "book.xml" %}

{% block tagline %}Play the cards that you are dealt, and make your captives pay.{% endblock %}

{% block sites %}
{% if not rules.castle_spacing %}
<ruling name="spacing">This rulebook asks for no gap between castles, so they may stand side by side.</ruling>
{% endif %}
{% endblock %}

{% block turn %}
<step>
  <h3>Deploy</h3>
  <p>Put a card from your hand on any space that has no unit, or in place of a unit of your own. A
    castle still needs a unit of yours beside it.</p>
  <ruling name="replace">A unit that you replace goes onto your discard pile, provided that it is nobody’s target.</ruling>
  <p>Replacing a target is costly: its whole group surrenders and is taken prisoner. Only then does
    your new card go down.</p>
  <figure name="surrender">Red replaces a threatened sword with a shield. Both swords become Blue’s prisoners.</figure>
  <ruling name="captor">If several rivals threaten the group, it goes to the first of them after you in seat order.</ruling>
  <ruling name="pass">When you have no card, or nowhere to put one, you pass, and may still attack.</ruling>
  {% if rules.exchange != "off" %}
  <h4>Exchanging a prisoner</h4>
  <p>You may set one prisoner free, onto its owner’s discard pile. In return, choose any card from
    your own deck or discard pile and deploy it at once.</p>
  <ruling name="exchange">
    You can exchange once a turn, before deploying from your hand,
    {% if rules.exchange == "instead" %}and the chosen card is your deployment for that turn.
    {% else %}and you then deploy from your hand as well.{% endif %}
  </ruling>
  {% endif %}
</step>
<step>
  <h3>Attack</h3>
  <p>If you have targets, you {{ "must" if rules.must_attack else "may" }} take one of them off the
    island and keep it as a <dfn>prisoner</dfn>. A turn has one attack at most.</p>
  <figure name="capture">Red captures the shield on the castle, which now stands empty.</figure>
</step>
<step>
  <h3>Draw</h3>
  <p>Draw blind from your deck until you hold {{ count(rules.hand_size, "card") }}.</p>
  <ruling name="reshuffle">
    Your discard pile is shuffled into a new deck only at the moment that you need a card and the
    deck has none. If both are empty, your hand stays short.
  </ruling>
</step>
{% if rules.extra_turn_cost %}
<step>
  <h3>Buy another turn, if you like</h3>
  <p>Set {{ rules.extra_turn_cost }} prisoners of one suit free, onto their owners’ discard piles, and
    the next turn is yours too.</p>
  <ruling name="extra-turn">
    The offer comes at the end of your turn, whether or not you exchanged. The prisoners may belong
    to different rivals, and you may buy one turn after another.
  </ruling>
</step>
{% endif %}
{% endblock %}

{% block opening %}
<p>Everyone also hands three cards to the next seat, to be held as prisoners, and then draws a hand
  of {{ rules.hand_size }}.</p>
<ruling name="first-prisoners">Those three are a sword, a shield and a bow.</ruling>
<p>The starting tile goes in the middle. In a game of two it carries an empty castle.</p>
<ruling name="first-castle">
  That castle takes the space with most neighbours on the tile; of several, the lowest numbered.
</ruling>
{% endblock %}

{% block founding %}
<p>The second round has a twist. You lay the tile and build the castle, but the next seat garrisons
  it, with a starting card of their own.</p>
<ruling name="contact">This rulebook does not say how tiles must meet, so we borrow that from the Coast edition.</ruling>
{% endblock %}
