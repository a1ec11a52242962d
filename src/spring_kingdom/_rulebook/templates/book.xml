{#- What both editions' rulebooks say. It has HTML's h2 to h4, p, ul, li, dfn, em, a and br, and:

  chapter, steps, step   each begins with its heading
  lead, note             a large paragraph, and a small one
  ruling                 a point that the designer's rulebook leaves open, and how we settled it
  figure                 a diagram of diagrams.py by its name, with its caption
  triangle               the picture of what beats what, with its words
  seats, tiles, settings the players' units, the box of tiles and the table of options go here
  screen                 true only in the browser
  legend                 of use only beside the figures

A new tag needs a layout in _pages/templates/rules.html, and in _tabletop's rulebook.typ and
notebook.py. -#}
<book>
<title>The {{ rules.edition | title }} edition</title>
<tagline>{% block tagline %}{% endblock %}</tagline>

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
    The game looks for a win in all of your areas every time you deploy{{ " or advance" if rules.edition == "coast" and rules.advance }},
    and stops there: the rest of that turn is never played.
  </ruling>
  <note>A note marked <em>Ruling</em> is ours. The designer’s rulebooks leave some cases
    open, and these notes say how we settle them.</note>
</chapter>

<chapter name="pieces">
  <h2>The pieces</h2>
  <h3>Players and cards</h3>
  <p>Seat 1 begins, and play goes round the seats in order. Everyone has a deck in three suits:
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
  <ruling name="hidden">
    You cannot see which suits a rival holds in hand or deck, or which they draw. You can see how
    many, and everything else: every discard pile{{ ", every prisoner" if rules.edition == "prisoners" }} and the starting cards.
  </ruling>

  <h3>The island</h3>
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
    {% if rules.flip_tiles %}A tile may be laid with either face up.{% elif rules.tiles %}A tile may not be flipped over.{% endif %}
    {% if rules.grid == "square" %} Squares are neighbours along a side, never across a corner. Most of the examples are drawn on hexagons.{% endif %}
  </ruling>
  <ruling name="lake">A lake counts as water, so its shore is coast.</ruling>

  <h3>Castles</h3>
  <p>A castle stands on a space, and a unit can stand there with it. To deploy onto a castle you
    must already have a unit on a space beside it.</p>
  <figure name="gates">Red may enter the ringed castle, but has nobody next to the other.</figure>
  <ruling name="castle-owner">Nobody owns a castle for good. It is yours while your unit stands on it.</ruling>
  <p>New castles are built on a <dfn>site</dfn>: a space that holds neither unit nor castle{{ ", and has no castle beside it" if rules.castle_spacing }}.</p>
  {% block sites %}{% endblock %}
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
</chapter>

<chapter name="turn">
  <h2>Your turn</h2>
  <p>Take these steps in order, and skip any that do not apply. <screen>The game always
    tells you what it is waiting for.</screen></p>
  <steps>{% block turn %}{% endblock %}</steps>
</chapter>

<chapter name="setup">
  <h2>Setting up</h2>
  <screen><p>With <em>Quick setup</em> all of this is done for you. Choose <em>Build the island</em> to play
    it out: where the castles stand shapes the whole game.</p></screen>
  <figure name="island">An island for {{ rules.players }} players, ready for the first turn.</figure>
  <steps>
    <step>
      <h3>Starting cards</h3>
      <p>Everyone takes a sword, a shield and a bow out of their deck, to garrison their castles.</p>
      {% block opening %}{% endblock %}
    </step>
    <step>
      <h3>Three founding rounds</h3>
      <p>Go round the table three times. On your go, lay a tile in the water so that it meets the land
        along at least {{ count(rules.tile_contact, "edge") }}, build a castle on a site of that tile,
        and garrison the castle with one of your starting cards.</p>
      {% block founding %}{% endblock %}
      <ruling name="edges">An edge is one side of one space. You may turn the tile any way and shift it by single spaces.
        Should no tile fit anywhere, one edge is enough for that tile.</ruling>
      <ruling name="room">In these rounds a tile must be laid where it has a site for its castle.</ruling>
    </step>
    {% block last_touches %}{% endblock %}
  </steps>
</chapter>

<chapter name="endings">
  <h2>Other endings</h2>
  <p>The rulebooks know only the win by castles. So that every game ends, these are checked after
    each turn, in this order.</p>
  {% block out %}{% endblock %}
  {% if rules.quiet_limit %}
  <ruling name="quiet-limit">
    {{ count(rules.quiet_limit, "round") }} without a single attack make a draw.
  </ruling>
  {% endif %}
  <ruling name="round-limit">
    A game that is undecided after {{ count(rules.round_limit, "round") }} is a draw. A round is as many
    turns as the table has seats{{ ", extra turns included" if rules.edition == "prisoners" }}.
  </ruling>
  <p><screen>The game warns you as a limit comes near.</screen> You may also resign at any time.</p>
</chapter>

<chapter name="options">
  <h2>Options</h2>
  <screen><p>The game is still being tuned, and the new-game form lets you change each of these.</p></screen>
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
