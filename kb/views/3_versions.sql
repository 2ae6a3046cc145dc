-- What `premsel diff` found last for each pair of libraries, and the passes that bundles brought.

CREATE OR REPLACE VIEW premsel_private.latest_comparisons AS
SELECT c.comparison_id, c.old_library, l.name AS new_library, c.digest
FROM premsel_private.comparison_rows c
JOIN premsel_private.library_rows l USING (library_id)
QUALIFY c.comparison_id = max(c.comparison_id) OVER (PARTITION BY c.old_library, c.library_id);

CREATE OR REPLACE VIEW formula_changes AS
SELECT c.old_library, c.new_library, r.* EXCLUDE (comparison_id, revision)
FROM premsel_private.change_rows r
JOIN premsel_private.latest_comparisons c USING (comparison_id);

CREATE OR REPLACE VIEW symbol_renamings AS
SELECT c.old_library, c.new_library, r.* EXCLUDE (comparison_id, revision)
FROM premsel_private.renaming_rows r
JOIN premsel_private.latest_comparisons c USING (comparison_id);

CREATE OR REPLACE VIEW broken_proofs AS
SELECT c.old_library, c.new_library, r.* EXCLUDE (comparison_id, revision)
FROM premsel_private.breakage_rows r
JOIN premsel_private.latest_comparisons c USING (comparison_id);

CREATE OR REPLACE VIEW imported_passes AS
SELECT pass_id AS pass, origin FROM premsel_private.imported_pass_rows;

-- Only these are resumed here.
CREATE OR REPLACE VIEW premsel_private.own_passes AS
SELECT * FROM premsel_private.pass_rows ANTI JOIN premsel_private.imported_pass_rows USING (pass_id);
