"""The host's lab: saved rule sets, and runs that go on beside the live games."""
