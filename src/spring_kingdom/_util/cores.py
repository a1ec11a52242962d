"""Sharing this machine's processor. psutil is imported late, since a browser has none."""

_NICEST = 19


def usable_cores() -> int:
    """How many threads can run at once. A container may have fewer cores than its machine."""
    import psutil

    me = psutil.Process()
    return len(me.cpu_affinity()) if hasattr(me, "cpu_affinity") else psutil.cpu_count() or 1


def lower_priority(niceness: int) -> None:
    """Let other processes go first. Call it before starting threads: on Linux each has its own."""
    import psutil

    me = psutil.Process()
    me.nice(psutil.IDLE_PRIORITY_CLASS if psutil.WINDOWS else min(me.nice() + niceness, _NICEST))
