/** Inside the page for unknown addresses. It leads from the server's addresses to the static site's. */
{
  const [, root, page, id] =
    location.pathname.match(/^(.*\/)(table|review|rules|learn|puzzles)(?:\/([^/.]*))?$/) ?? [];
  if (page) {
    const url = new URL(location.href);
    url.pathname = `${root}${page}.html`;
    if (id) url.searchParams.set(page === "rules" ? "edition" : "id", id);
    location.replace(url);
  }
}
