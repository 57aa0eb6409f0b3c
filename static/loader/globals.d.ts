// The build replaces these names with constants. See sweeper/site_builder/assemble.py.
declare const TEMPLATES: { row: string; cell: string };
