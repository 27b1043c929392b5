"""The laboratory for people who do not code: change a rule, press Run, and see what it did."""

from widgets.panel.widget import LabPanel

__all__ = ["LabPanel"]
