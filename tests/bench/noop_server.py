"""The peer for the MCP figures: a server on the official Python SDK whose one tool does nothing."""

from mcp.server import MCPServer

server = MCPServer("noop")


@server.tool()
def read_ecam() -> list[str]:
    """Does nothing."""
    return []


if __name__ == "__main__":
    server.run()
