"""The server: the only judge of every game that is played in a browser.

`table` decides, `storage` remembers, `live` keeps open tables going and `web` speaks HTTP and
WebSocket; each uses only those before it. Importing any of them does not import Numba, so that the
first page is served before the engine has loaded.
"""
