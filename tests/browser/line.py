"""A page's WebSocket, passed through the test so that it can fail as a real network does."""

import json


class Line:
    """Make it before the page loads."""

    def __init__(self, page):
        self.sent = []  # the requests that reached the server
        self.lose_requests = False
        self.lose_answers = False
        self._down = False
        # The page opens no socket until this is answered. Closing one in `_connect` would deadlock.
        page.route("**/api/me", lambda route: route.abort() if self._down else route.fallback())
        page.route_web_socket("**/socket", self._connect)

    def cut(self):
        self._down = True
        self._page_end.close()
        self._server_end.close()

    def mend(self):
        self._down = False

    def moves(self):
        return [request["move"] for request in self.sent if request["type"] == "play"]

    def _connect(self, page_end):
        self.lose_requests = self.lose_answers = False
        server_end = page_end.connect_to_server()
        self._page_end, self._server_end = page_end, server_end

        def request(text):
            if not self.lose_requests:
                self.sent.append(json.loads(text))
                server_end.send(text)

        page_end.on_message(request)
        server_end.on_message(lambda text: self.lose_answers or page_end.send(text))
