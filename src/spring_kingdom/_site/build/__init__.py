"""Making the static site: the server's pages and client as plain files, beside the engine."""

from spring_kingdom._site.build.folder import Files, write_site
from spring_kingdom._site.build.publication import Publication
from spring_kingdom._site.build.release import build_site, site_files
