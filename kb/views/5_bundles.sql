-- The tables of a bundle. Each view has the columns of its row in kb/bundle_rows.py, the
-- `library_id`, and a `place` that orders its rows.

CREATE OR REPLACE VIEW premsel_private.bundle_formulas AS
SELECT v.*, is_premise, library_id, f.position AS place
FROM premsel_private.formula_rows f JOIN premsel_private.library_rows l USING (library_id)
JOIN formulas v ON v.library = l.name AND v.position = f.position;

CREATE OR REPLACE VIEW premsel_private.bundle_declarations AS
SELECT *, (revision, symbol) AS place FROM premsel_private.declaration_rows;

CREATE OR REPLACE VIEW premsel_private.bundle_features AS
SELECT library_id, position, list(text ORDER BY ordinal) AS features, position AS place
FROM premsel_private.feature_rows JOIN premsel_private.vocabulary_rows USING (library_id, feature_id)
WHERE kind = 11 GROUP BY ALL;  -- the imported ones

CREATE OR REPLACE VIEW premsel_private.bundle_explicit AS
SELECT *, (theorem, premise, is_guess) AS place FROM premsel_private.explicit_rows;

CREATE OR REPLACE VIEW premsel_private.bundle_passes AS
SELECT p.*, finished_at, e.revision AS end_revision, pass_id AS place,
       coalesce(origin, 'pass ' || pass_id || ' of ' || l.name) AS origin
FROM premsel_private.pass_rows p JOIN premsel_private.library_rows l USING (library_id)
LEFT JOIN premsel_private.pass_end_rows e USING (pass_id)
LEFT JOIN premsel_private.imported_pass_rows USING (pass_id);

CREATE OR REPLACE VIEW premsel_private.bundle_proofs AS
SELECT p.*, coalesce(used, []) AS premises, uid AS pass_uid, p.proof_id AS place
FROM premsel_private.proof_rows p LEFT JOIN premsel_private.pass_rows USING (pass_id) LEFT JOIN (
    SELECT library_id, proof_id, list_sort(list(premise)) AS used FROM premsel_private.premise_rows
    GROUP BY ALL
) d ON d.library_id = p.library_id AND d.proof_id = p.proof_id;

CREATE OR REPLACE VIEW premsel_private.bundle_certificates AS
SELECT *, proof_id AS place FROM premsel_private.standing_certificates;

-- A dispute is about this database's trust in a proof, and stays here.
CREATE OR REPLACE VIEW premsel_private.bundle_verdicts AS
SELECT v.*, library_id, uid AS pass_uid, (v.revision, proof_id, pass_id, verdict) AS place
FROM premsel_private.verdict_rows v JOIN premsel_private.pass_rows USING (pass_id)
WHERE verdict <> 'disputed';

CREATE OR REPLACE VIEW premsel_private.bundle_attempts AS
SELECT a.* REPLACE (label AS ranker, coalesce(step, replayed_proof, 0) AS step), p.uid AS pass_uid,
       attempt_id AS place
FROM premsel_private.labelled_attempts a JOIN premsel_private.pass_rows p USING (pass_id);

CREATE OR REPLACE VIEW premsel_private.bundle_natives AS
SELECT library_id, position AS place, position, assistant, text FROM premsel_private.natives;

CREATE OR REPLACE VIEW premsel_private.bundle_sources AS
SELECT *, position AS place FROM premsel_private.sources;
