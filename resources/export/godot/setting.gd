@if heading

@export_group($(heading))
@end
@if help | ## $(help)
$(annotation) var $(name): $(type) = $(value):
	set(value):
		$(name) = value
		_tune($(key), value)
