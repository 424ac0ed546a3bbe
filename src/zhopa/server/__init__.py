"""The I/O around a host: sockets, storage and answers to the LAN search."""
