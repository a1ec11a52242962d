"""HTTP and WebSocket: parse, call, answer. docs/protocol.md describes what is spoken here."""
