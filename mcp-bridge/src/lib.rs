//! Native frontends: the MCP server, the benchmark runner and the terminal.
