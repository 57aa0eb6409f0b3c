"""Building blocks for every part of the page: dialogs, notices, navigation and wording."""
