"""The play layer as it runs in a visitor's browser, in place of a server.

`_client/site/worker.js` makes one `Site`, and hands it the page's requests. `storage` keeps tables
through the page, and `thinking` shares the one thread between searches and everything else.
"""

from spring_kingdom._site.worker.site import Site, prepared_answers
