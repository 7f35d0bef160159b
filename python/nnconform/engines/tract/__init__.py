"""The driver for tract."""
