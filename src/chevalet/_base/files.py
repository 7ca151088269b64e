"""Writing a file so that a failure leaves the old one as it was."""

import errno
import os
import stat


def is_protected(path: str | os.PathLike[str]) -> bool:
    """Whether a file is read-only. The system would still let it be replaced, or root write it."""
    if not os.path.isfile(path):
        return False
    writers = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
    return not (os.stat(path).st_mode & writers and os.access(path, os.W_OK))


def write_whole(path: str | os.PathLike[str], data: bytes) -> None:
    """Write all of `data` to `path`, or nothing."""
    from pathlib import Path  # It is slow to import, and most programs save nothing.

    target = Path(path)
    if target.exists() and not target.is_file():
        # A pipe or a device is written to, never replaced.
        target.write_bytes(data)
        return
    if is_protected(path):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    target = target.resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
    finally:
        draft.unlink(missing_ok=True)
