"""The sheet as a web form, drawn from the orders' own definitions. Each input is named by its path: `week1.0.lady`."""
