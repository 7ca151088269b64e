"""French Duplicate sheets: reading, checking, stepping through and writing them."""
