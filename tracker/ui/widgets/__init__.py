"""Controls, colours and painting. They know nothing of the campaign."""
