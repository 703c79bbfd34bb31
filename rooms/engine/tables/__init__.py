"""A room that is split into tables, each of which plays an ordinary game with no host.

The tables are part of their room's state. So the room's code, seats and lock serve them all, and a
change to several tables is one change. The room's own game waits in its lobby meanwhile, as the
list of everybody's name and points.
"""
