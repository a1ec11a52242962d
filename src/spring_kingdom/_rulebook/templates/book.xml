{#- The rulebook, for any rules. Write each rule once, inside an `if` on its option: in `rules` an
idle option is `none`, so it is left out as if it were off. The player aid takes the paragraphs and
house rules of the chapters `battle` and `turn`.

The text has HTML's h2 to h4, p, ul, li, dfn, em, a and br, and:

  chapter, steps, step   each begins with its heading
  lead, note             a large paragraph, and a small one
  ruling                 a point that the designer's rulebooks leave open, and how we settled it
  house                  a rule that neither of them has; its name is its option's
  figure                 a diagram of diagrams.py by its name, with its caption
  triangle               the picture of what beats what, with its words
  seats, tiles, settings the players' units, the box of tiles and the table of options go here
  screen                 true only in the browser
  legend                 of use only beside the figures

A new tag needs a layout in _pages/templates/rules.html, and in _tabletop's rulebook.typ and
simulator/save.py. -#}
{% set income = rules.drawing == "income" %}
{% set exchanges = rules.exchange and rules.exchange != "off" %}
{% set prisoners_pay = exchanges or rules.extra_turn_cost %}
{% set remove = "capture" if rules.capture else "destroy" %}
<book>
<title>{{ ("A variant of %s" if is_variant else "The %s edition") % rules.edition | title }}</title>
<tagline>
  {% if income %}No luck at all: your castles pay for cards, and you choose which.
  {% elif prisoners_pay %}Play the cards that you are dealt, and make your captives pay.
  {% else %}Play the cards that you are dealt, and join your castles.{% endif %}
</tagline>

<chapters>
<chapter name="goal">
  <h2>The goal</h2>
  <lead>Join {{ rules.castles_to_win }} castles with one unbroken area of your units.</lead>
  <p>An <dfn>area</dfn> is a chain of your units, linked through neighbouring spaces. Their
    suits do not matter. As soon as one area of yours stands on {{ rules.castles_to_win }} castles,
    you have won.</p>
  <figure name="victory">
    Red fills the last gap, and two areas become one that holds {{ rules.castles_to_win }} castles.
  </figure>
  <ruling name="win">
    The game looks for a win in all of your areas every time you deploy{{ " or advance" if rules.advance }},
    and stops there: the rest of that turn is never played.
  </ruling>
  {% if rulings or has_house_rules %}
  <note>{% if rulings %}A note marked <em>Ruling</em> is ours. The designer’s rulebooks leave some cases
    open, and these notes say how we settle them.{% endif %}
    {% if has_house_rules %}A <em>House rule</em> is in neither rulebook, and was chosen for this variant.{% endif %}</note>
  {% endif %}
</chapter>

<chapter name="pieces">
  <h2>The pieces</h2>
  <h3>Players and cards</h3>
  <p>The seats are numbered clockwise, and play goes round them in order. Everyone has a deck in three suits:
    sword, shield and bow. Once a card is on the island it is called a <dfn>unit</dfn>.</p>
  <seats/>
  <ruling name="players">A table seats two, three or four.</ruling>
  <ruling name="cards">
    {% if cards.sword == cards.shield == cards.bow %}
    A player has {{ cards.sword }} cards in each suit.
    {% else %}
    A player has {{ cards.sword }} swords, {{ cards.shield }} shields and {{ cards.bow }} bows.
    {% endif %}
  </ruling>
  {% if prisoners %}
  <p>A <dfn>prisoner</dfn> is a rival’s card that you keep face up in front of you.
    {% if not prisoners_pay %}It is never set free, so its owner has to do without it.{% endif %}</p>
  {% endif %}
  <ruling name="hidden">
    You cannot see which suits a rival holds in hand or deck, or which they draw. You can see how
    many, and everything else: every discard pile{{ ", every prisoner" if prisoners }} and the starting cards.
  </ruling>

  <h3>The island</h3>
  {% if rules.island %}
  <p>Every game is played on the same island. A space beside water is <dfn>coastal</dfn>.
    <screen>Its rows have letters and their spaces numbers, which is how the log comes to speak of C5.</screen>
    {% if rules.grid == "square" %} Squares are neighbours along a side, never across a corner. The examples are drawn on hexagons.{% endif %}</p>
  {% else %}
  <p>The island is built from tiles, and each tile has several spaces. A space beside water is
    <dfn>coastal</dfn>. <screen>Tiles take letters as they are laid and their spaces
    take numbers, which is how the log comes to speak of C5.</screen></p>
  <figure name="first_tile">The starting tile, A, and its spaces.</figure>
  {% if rules.tiles %}<tiles/>{% endif %}
  <ruling name="tile">
    {% if rules.tiles %}
    These are the tiles, and they lie face up for everyone. The starting tile is one of the first
    shape. Whoever lays a tile chooses any that is left; the island takes {{ tiles_needed }}, and the rest stay in the box.
    {% else %}
    Every tile has the shape above, the {{ rules.tile }}.
    {% endif %}
    {% if rules.flip_tiles %}A tile may be laid with either face up.{% elif rules.tiles and rules.flip_tiles is false %}A tile may not be flipped over.{% endif %}
    {% if rules.grid == "square" %} Squares are neighbours along a side, never across a corner. Most of the examples are drawn on hexagons.{% endif %}
  </ruling>
  {% endif %}
  <ruling name="lake">A lake counts as water, so its shore is coast.</ruling>

  <h3>Castles</h3>
  <p>A castle stands on a space, and a unit can stand there with it. To deploy onto a castle you
    must already have a unit on a space beside it.</p>
  <figure name="gates">Red may enter the ringed castle, but has nobody next to the other.</figure>
  <ruling name="castle-owner">Nobody owns a castle for good. It is yours while your unit stands on it.</ruling>
  <p>New castles are built on a <dfn>site</dfn>: a space that holds neither unit nor castle{{ ", and has no castle beside it" if rules.castle_spacing }}.</p>
  {% if rules.castle_spacing is false %}
  <ruling name="spacing">Castles may stand side by side.{{ " Only one of the two rulebooks asks for a gap." if rulings }}</ruling>
  {% endif %}
</chapter>

<chapter name="battle">
  <h2>Groups and battle</h2>
  <triangle>Sword beats shield.<br/>Shield beats bow.<br/>Bow beats sword.</triangle>
  <p>Your units of one suit that touch each other make a <dfn>group</dfn>; a unit on its own is a
    group of one. A group <dfn>dominates</dfn> a rival’s group when all three of these hold:</p>
  <ul>
    <li>the two groups touch;</li>
    <li>its suit beats theirs;</li>
    <li>it is the larger, or it has {{ rules.overwhelm }} units or more.</li>
  </ul>
  <p>Every unit in a group that you dominate is your <dfn>target</dfn>, even at the far end.
    <legend>In the pictures<screen>, as on the board,</screen> a target has an
    exclamation mark in the attacker’s colour.</legend></p>
  <figure name="domination">Three swords touch two shields, so both shields are Red’s targets.</figure>
  <figure name="standoff">Separate groups do not pool their strength. Neither sword outnumbers the shield, so it is safe.</figure>
  <figure name="overwhelming">{{ rules.overwhelm }} bows are enough against any number of swords; here there are {{ rules.overwhelm + 1 }}.</figure>
  {% if rules.castle_defence %}
  <house name="castle_defence">
    A group that holds one castle or more defends as if it were {{ count(rules.castle_defence, "unit") }}
    larger. It attacks at its true size, and a group of {{ rules.overwhelm }} still dominates it.
  </house>
  <figure name="defence">Two swords touch two lone shields. The one in the open is a target, and the one in the castle is safe.</figure>
  {% endif %}
  <ruling name="third-player">Only your own groups make targets for you. You cannot attack on a third player’s strength.</ruling>
</chapter>

<chapter name="turn">
  <h2>Your turn</h2>
  <p>Take these steps in order, and skip any that do not apply. <screen>The game always
    tells you what it is waiting for.</screen></p>
  <steps>
    {% if income %}
    <step>
      <h3>Draw, if your hand is empty</h3>
      <p>Your <dfn>income</dfn> is one card for every castle that you stand on, and one for every empty
        castle beside a unit of yours{{ ", but never less than %d" % rules.min_draw if rules.min_draw }}.
        Pick that many cards from your deck, in any suits, up to {{ rules.max_draw }}.</p>
      <figure name="income">
        Red stands on one castle and is next to an empty one, so the income is 2{{ ", of which Red may draw only 1" if rules.max_draw == 1 }}.
        Blue’s castle pays Red nothing.
      </figure>
      <ruling name="recycle">
        {% if rules.recycle %}
        When your deck runs short, take what is left of it. Your discard pile then becomes your deck, and
        you pick the rest from there.
        {% else %}
        When your deck runs short, you get only what is left of it. Your discard pile never refills it.
        {% endif %}
      </ruling>
    </step>
    {% endif %}

    {% if rules.retreat %}
    <step>
      <h3>Retreat, if you like</h3>
      <p>You may lift one of your groups off the island, all of it. Keep one of its cards in your hand
        and discard the others.{{ " You then cannot exchange this turn." if exchanges }}</p>
      <figure name="retreat">Red’s two swords are under threat from the bows, and leave. One goes back into Red’s hand.</figure>
    </step>
    {% endif %}

    <step>
      <h3>Deploy</h3>
      <p>Put a card from your hand on any space that has no unit{{ ", or in place of a unit of your own" if rules.replace }}.
        It need not touch your other units, unless the space has a castle.</p>
      {% if rules.slow_start %}
      <house name="slow_start">Whoever takes the game’s very first turn may not deploy on or beside a castle in it.</house>
      {% endif %}
      <ruling name="must-deploy">
        You cannot skip this.
        {% if rules.retreat %}If you cannot deploy but have a group, you must retreat one first{{ ", unless you exchange" if exchanges }}; you pass only when you can neither deploy nor retreat.
        {% else %}You pass only when you have no card, or nowhere to put one.{% endif %}
        After a pass you {{ "still" if rules.must_attack else "may still" }} attack.
      </ruling>
      {% if rules.replace %}
      <p>Replacing a target is costly: its whole group surrenders and is {{ "taken prisoner" if rules.capture else "discarded" }}.
        Only then does your new card go down.</p>
      <figure name="surrender">
        Red replaces a threatened sword with a shield. Both swords
        {{ "become Blue’s prisoners" if rules.capture else "go onto Red’s discard pile" }}.
      </figure>
      {% if rules.capture %}
      <ruling name="captor">If several rivals threaten the group, it goes to the first of them after you in seat order.</ruling>
      {% endif %}
      <ruling name="replace">A unit that is nobody’s target is replaced alone, and goes onto your discard pile.</ruling>
      {% endif %}
      {% if exchanges %}
      <h4>Exchanging a prisoner</h4>
      <p>You may set a prisoner free, onto its owner’s discard pile. In return, choose any card from
        your own deck or discard pile and deploy it at once.
        {% if rules.exchange == "instead" %}That is your one deployment for the turn.
        {% elif rules.exchange == "extra" %}Do this once at most, and then deploy from your hand as well.
        {% else %}Do this as often as you like, and then deploy from your hand as well.{% endif %}</p>
      <ruling name="exchange">
        {% if rulings %}The designer says only that an exchange is made during your turn. {{ "The two moments for it are"
        if rules.exchange == "free" else "Its place in the turn, and the limit of one, are" }} ours.{% endif %} You need a card to choose, and a space for it.
      </ruling>
      {% endif %}
    </step>

    <step>
      <h3>Attack</h3>
      <p>If you have targets, you {{ "must" if rules.must_attack else "may" }}
        {{ "take one of them off the island and keep it as a prisoner" if rules.capture else "destroy one of them" }}.</p>
      {% if rules.capture %}
      <figure name="capture">Red captures the shield on the castle, which now stands empty.</figure>
      {% endif %}
      <ruling name="one-attack">
        A turn has one attack at most.{{ " The destroyed unit goes onto its owner’s discard pile." if not rules.capture }}
      </ruling>
    </step>

    {% if rules.advance %}
    <step>
      <h3>Advance, if you like</h3>
      <p>If the attacked unit touched a group of yours that dominated it, you may move any one unit of
        that group into the gap. This can take you straight into a castle.</p>
      <figure name="advance">Red {{ remove }}s the shield on the castle, and the ringed sword moves in.</figure>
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

    {% if rules.exchange == "free" %}
    <step>
      <h3>Exchange again, if you like</h3>
      <p>{{ "Unless you retreated, you" if rules.retreat else "You" }} may exchange any number of prisoners now too{{ ", even one just taken" if rules.capture }}.
        No attack follows.</p>
    </step>
    {% endif %}

    {% if not income %}
    <step>
      <h3>Draw</h3>
      <p>Draw blind from your deck until you hold {{ count(rules.hand_size, "card") }}.</p>
      <ruling name="reshuffle">
        {% if rules.recycle %}
        Your discard pile is shuffled into a new deck only at the moment that you need a card and the
        deck has none. If both are empty, your hand stays short.
        {% else %}
        Once your deck is empty, your hand stays short. Your discard pile never refills it.
        {% endif %}
        {% if rules.retreat %}If a retreat has left you with more cards than that, you keep them.{% endif %}
      </ruling>
    </step>
    {% endif %}

    {% if rules.extra_turn_cost %}
    <step>
      <h3>Buy another turn, if you like</h3>
      <p>Set {{ rules.extra_turn_cost }} prisoners of one suit free, onto their owners’ discard piles, and
        the next turn is yours too.</p>
      <ruling name="extra-turn">
        The offer comes at the end of your turn{{ ", whether or not you exchanged" if exchanges }}. The prisoners may belong
        to different rivals, and you may buy one turn after another.
      </ruling>
    </step>
    {% endif %}
  </steps>
</chapter>

<chapter name="setup">
  <h2>Setting up</h2>
  {% if not rules.island %}
  <screen><p>With <em>Quick setup</em> all of this is done for you. Choose <em>Build the island</em> to play
    it out: where the castles stand shapes the whole game.</p></screen>
  {% endif %}
  <figure name="island">An island for {{ rules.players }} players, ready for the first turn.</figure>
  <steps>
    <step>
      <h3>Starting cards</h3>
      {% if rules.island %}
      <p>Everyone takes the units that the island shows out of their deck, and puts them in their places.</p>
      {% else %}
      <p>Everyone takes a sword, a shield and a bow out of their deck, to garrison their castles.</p>
      {% endif %}
      {% if rules.starting_prisoners %}
      <p>Everyone also hands three cards to the next seat, to be held as prisoners.</p>
      <ruling name="first-prisoners">Those three are a sword, a shield and a bow.</ruling>
      {% endif %}
      <p>{% if income %}Hands begin empty.
        {% else %}Then everyone shuffles their deck, and draws a hand of {{ rules.hand_size }}.{% endif %}
        {{ "The starting tile goes in the middle." if not rules.island }}{{ " In a game of two it carries an empty castle." if rules.neutral_castle }}</p>
      {% if rules.neutral_castle %}
      <ruling name="first-castle">
        That castle takes the space with most neighbours on the tile; of several, the lowest numbered.
      </ruling>
      {% endif %}
    </step>
    {% if not rules.island %}
    <step>
      <h3>Three founding rounds</h3>
      <p>Go round the table three times, from seat 1. On your go, lay a tile in the water so that it meets the land
        along at least {{ count(rules.tile_contact, "edge") }}, build a castle on a site of that tile,
        and garrison the castle with one of your starting cards.</p>
      {% if rules.guest_garrison %}
      <p>The second round has a twist. You lay the tile and build the castle, but the next seat garrisons
        it, with a starting card of their own.</p>
      {% endif %}
      {% if rules.founding_order == "snake" %}
      <house name="founding_order">
        In the second round the tiles are laid in reverse order, from the last seat back to seat 1.
        {% if rules.guest_garrison %}It is still the seat on your left that garrisons your castle.{% endif %}
      </house>
      {% endif %}
      {% if rulings %}<ruling name="contact">Only one of the two rulebooks says how tiles must meet,
        and we ask it of every game.</ruling>{% endif %}
      <ruling name="edges">An edge is one side of one space. You may turn the tile any way and shift it by single spaces.
        Should no tile fit anywhere, one edge is enough for that tile.</ruling>
      <ruling name="room">In these rounds a tile must be laid where it has a site for its castle.</ruling>
    </step>
    {% endif %}

    {% if rules.extra_tiles %}
    <step>
      <h3>More land</h3>
      <p>In a game of two or three, everyone from seat 1 on lays one further tile, which gets no castle.</p>
    </step>
    {% endif %}

    {% if rules.relocate %}
    <step>
      <h3>Castles move to the coast</h3>
      <p>If a castle under one of your units has ended up inland, move it to the closest coastal site.
        The unit stays behind. With no such site, the castle stays too.</p>
      <ruling name="relocate">
        This goes round the table once, from seat 1. You move every castle of yours that can move, in any order, and
        choose between equally close sites. Count steps over land, through units as well, as if the
        moving castle were already lifted.
      </ruling>
    </step>
    {% endif %}

    <step>
      <h3>Play begins</h3>
      {% if rules.reserve_castles %}
      <p>Put {{ count(rules.reserve_castles, "castle") }} beside the island, as the reserve.</p>
      {% endif %}
      {% if rules.first_turn == "last" %}
      <house name="first_turn">The last seat takes the first turn. Seat 1 follows, and so on round the table.</house>
      {% else %}
      <p>Seat 1 takes the first turn.</p>
      {% endif %}
    </step>
  </steps>
</chapter>

<chapter name="endings">
  <h2>Other endings</h2>
  <p>The rulebooks know only the win by castles. So that every game ends, these are checked after
    each turn, in this order.</p>
  {% if income and not rules.min_draw %}
  <ruling name="out">
    With nothing on the island and nothing in hand you are <dfn>out</dfn>{{ ", whatever prisoners you hold," if prisoners }}
    and your turns are skipped. The last player left in wins.
  </ruling>
  {% endif %}
  {% if rules.quiet_limit %}
  <ruling name="quiet-limit">
    {{ count(rules.quiet_limit, "round") }} without a single attack make a draw.
  </ruling>
  {% endif %}
  <ruling name="round-limit">
    A game that is undecided after {{ count(rules.round_limit, "round") }} is a draw. A round is as many
    turns as the table has seats{{ ", extra turns included" if rules.extra_turn_cost }}.
  </ruling>
  <p><screen>The game warns you as a limit comes near.</screen> You may also resign at any time.</p>
</chapter>

<chapter name="options">
  <h2>Options</h2>
  <screen><p>The game is still being tuned. These are the options in play; the new-game form lets
    you change them, and mix in rules from the other edition and house rules.</p></screen>
  <settings/>
</chapter>
</chapters>

<credit>
  The design comes from the game’s
  <a href="https://steamcommunity.com/sharedfiles/filedetails/?id=2223886773">Tabletop Simulator workshop page</a>
  (item 2223886773), where its designer published two rulebooks. The names of the editions, the
  Rulings, and these words and pictures are ours.
</credit>
</book>
