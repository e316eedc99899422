"""Joins the stages. Heavy libraries are imported only by the call that needs them."""
