"""The system's errors in words that can be translated. Python gives them in English only."""

import errno

from chevalet._base.translation import Phrase

_CAUSES = {
    "EACCES": Phrase("Permission denied"),
    "EBADF": Phrase("Bad file descriptor"),
    "EBUSY": Phrase("Device or resource busy"),
    "EDQUOT": Phrase("Disk quota exceeded"),
    "EEXIST": Phrase("File exists"),
    "EFBIG": Phrase("File too large"),
    "EINVAL": Phrase("Invalid argument"),
    "EIO": Phrase("Input/output error"),
    "EISDIR": Phrase("Is a directory"),
    "ELOOP": Phrase("Too many levels of symbolic links"),
    "EMFILE": Phrase("Too many open files"),
    "ENAMETOOLONG": Phrase("File name too long"),
    "ENOENT": Phrase("No such file or directory"),
    "ENOMEM": Phrase("Cannot allocate memory"),
    "ENOSPC": Phrase("No space left on device"),
    "ENOTDIR": Phrase("Not a directory"),
    "EPERM": Phrase("Operation not permitted"),
    "EROFS": Phrase("Read-only file system"),
}


def cause_of(error: OSError) -> Phrase:
    name = errno.errorcode.get(error.errno or 0, type(error).__name__)
    return _CAUSES.get(name) or Phrase("System error {name}", name=name)
