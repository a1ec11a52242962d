"""Running a user's bot in a process of its own, where its faults harm nothing else.

This guards against mistakes, not malice: the bot has all the rights of whoever runs it.
"""

from spring_kingdom.bots._process.process import TIME_LIMIT, BotFailure, BotProcess
