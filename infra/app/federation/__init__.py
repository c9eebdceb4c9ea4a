"""A league across servers, from the group's side and from the league's."""
