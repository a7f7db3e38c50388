"""What the package raises. Each message names the cause."""


class Error(Exception):
    """The base of all the others."""


class ArgumentError(Error, ValueError):
    """An option or an argument has a value that cannot be used."""


class ScenarioError(Error, ValueError):
    """There is no such scenario, or it has mistakes."""


class SimError(Error, ValueError):
    """The aircraft has no such control, variable, failure or state, or a value is out of range."""


class ToolError(Error):
    """A tool refused a call. The message is worded for the model, which may try again."""


class TrajectoryError(Error, ValueError):
    """A trajectory cannot be read, scored or compared."""
