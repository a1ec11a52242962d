"""What differs between operating systems: child processes, signals and the event loop."""
