"""The chances of a nagashi and of thirteen orphans."""
