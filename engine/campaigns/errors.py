"""What can be wrong with the storage. Each message is one line for an operator, and holds no password."""


class StorageError(Exception):
    """The database cannot be used as it is."""


class Unavailable(StorageError):
    """The database did not answer. Trying again later may succeed."""


class NewerFormat(StorageError):
    """The database or the campaign was written by a later release, and has been left untouched."""
