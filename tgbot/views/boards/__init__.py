"""The group's one live message: the report of the last phase, and under it the board of the open one."""
