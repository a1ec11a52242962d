{% extends "book.xml" %}

{% block tagline %}No luck at all: your castles pay for cards, and you choose which.{% endblock %}

{% block turn %}
<step>
  <h3>Draw, if your hand is empty</h3>
  <p>Your <dfn>income</dfn> is one card for every castle that you stand on, and one for every empty
    castle beside a unit of yours{{ ", but never less than %d" % rules.min_draw if rules.min_draw }}.
    Pick that many cards from your deck, in any suits, up to {{ rules.max_draw }}.</p>
  <figure name="income">
    Red stands on one castle and is next to an empty one, so the income is 2. Blue’s castle pays
    Red nothing.
  </figure>
  <ruling name="recycle">
    {% if rules.recycle %}
    When your deck runs short, take what is left of it. Your discard pile then becomes your deck, and
    you pick the rest from there.
    {% else %}
    Discarded cards never come back. When your deck runs short, you get only what is left of it.
    {% endif %}
  </ruling>
</step>
{% if rules.retreat %}
<step>
  <h3>Retreat, if you like</h3>
  <p>You may lift one of your groups off the island, all of it. Keep one of its cards in your hand
    and discard the others.</p>
  <figure name="retreat">Red’s two swords are under threat from the bows, and leave. One goes back into Red’s hand.</figure>
</step>
{% endif %}
<step>
  <h3>Deploy</h3>
  <p>Put a card from your hand on any space that has no unit. It need not touch your other units,
    unless the space has a castle.</p>
  <ruling name="must-deploy">
    You cannot skip this.
    {% if rules.retreat %}If you cannot deploy but have a group, you must retreat it first; you pass only when you can do neither.
    {% else %}You pass only when you cannot deploy.{% endif %}
    After a pass you still attack.
  </ruling>
</step>
<step>
  <h3>Attack</h3>
  <p>If you have targets, you {{ "must" if rules.must_attack else "may" }} destroy one of them.</p>
  <ruling name="one-attack">A turn has one attack at most. The destroyed unit goes onto its owner’s discard pile.</ruling>
</step>
{% if rules.advance %}
<step>
  <h3>Advance, if you like</h3>
  <p>If the destroyed unit touched a group of yours that dominated it, you may move any one unit of
    that group into the gap. This can take you straight into a castle.</p>
  <figure name="advance">Red destroys the shield on the castle, and the ringed sword moves in.</figure>
</step>
{% endif %}
{% if rules.reserve_castles %}
<step>
  <h3>The defender may build a castle</h3>
  <p>The game starts with {{ count(rules.reserve_castles, "castle") }} in reserve. While one is left,
    the player whom you attacked may put it on any coastal site, even if that was their last unit.</p>
  <ruling name="reserve">If they decline, the castle waits in the reserve for the next attack.</ruling>
</step>
{% endif %}
{% endblock %}

{% block opening %}
<p>The starting tile goes in the middle. Hands begin empty.</p>
{% endblock %}

{% block last_touches %}
<step>
  <h3>More land</h3>
  <p>In a game of two or three, everyone lays one further tile, which gets no castle.</p>
</step>
<step>
  <h3>Castles move to the coast</h3>
  <p>If a castle under one of your units has ended up inland, move it to the closest coastal site.
    The unit stays behind. With no such site, the castle stays too.</p>
  <ruling name="relocate">
    This goes round the table once. You move every castle of yours that can move, in any order, and
    choose between equally close sites. Count steps over land, through units as well, as if the
    moving castle were already lifted.
  </ruling>
</step>
{% endblock %}

{% block out %}
{% if not rules.min_draw %}
<ruling name="out">
  With nothing on the island and nothing in hand you have no way to earn a card, so you are
  <dfn>out</dfn> and your turns are skipped. The last player left in wins.
</ruling>
{% endif %}
{% endblock %}
