"""The editor in the browser: a thin front on `cardgen.api`, served to this computer alone."""
