-- The public views. Every file here is run again, in name order, after each upgrade.

CREATE OR REPLACE VIEW premsel_private.natives AS
SELECT library_id, position, arg_max(assistant, revision) AS assistant, arg_max(text, revision) AS text
FROM premsel_private.native_rows GROUP BY ALL;

CREATE OR REPLACE VIEW premsel_private.sources AS
SELECT library_id, position, text, axioms, proof_size FROM premsel_private.source_rows
SEMI JOIN (
    SELECT library_id, position, max(revision) AS revision FROM premsel_private.source_rows GROUP BY ALL
) USING (library_id, position, revision);

CREATE OR REPLACE VIEW formulas AS
SELECT l.name AS library, f.position, f.name, f.article, t.position IS NOT NULL AS is_theorem,
       f.statement, f.is_typed, n.lines AS proof_lines, f.revision, w.text AS native
FROM premsel_private.formula_rows f
JOIN premsel_private.library_rows l USING (library_id)
LEFT JOIN premsel_private.theorem_rows t ON t.library_id = f.library_id AND t.position = f.position
LEFT JOIN (
    SELECT library_id, theorem, arg_max(lines, revision) AS lines
    FROM premsel_private.proof_line_rows GROUP BY ALL
) n ON n.library_id = f.library_id AND n.theorem = f.position
LEFT JOIN premsel_private.natives w ON w.library_id = f.library_id AND w.position = f.position;

CREATE OR REPLACE VIEW premsel_private.formula_names AS
SELECT l.name AS library, library_id, position, f.name
FROM premsel_private.formula_rows f JOIN premsel_private.library_rows l USING (library_id);

CREATE OR REPLACE VIEW axiom_uses AS
SELECT library, name AS theorem, unnest(string_split(axioms, ' ')) AS axiom
FROM premsel_private.sources JOIN premsel_private.formula_names USING (library_id, position)
SEMI JOIN premsel_private.theorem_rows USING (library_id, position) WHERE axioms <> '';

CREATE OR REPLACE VIEW declarations AS
SELECT l.name AS library, d.symbol, d.type
FROM premsel_private.declaration_rows d
JOIN premsel_private.library_rows l USING (library_id);

CREATE OR REPLACE VIEW features AS
SELECT library, f.name AS formula,
       ['symbol', 'term', 'named', 'debruijn', 'walk', 'literal', 'pattern',
        'path', 'link', 'claim', 'shape', 'imported'][v.kind + 1]
           AS kind,
       v.text AS feature
FROM premsel_private.feature_rows r
JOIN premsel_private.formula_names f USING (library_id, position)
JOIN premsel_private.vocabulary_rows v USING (library_id, feature_id);

-- A proof stands until the revision of its first withdrawal. All other code asks this view.
CREATE OR REPLACE VIEW premsel_private.proof_states AS
SELECT p.*, withdrawn_at, withdrawn_at IS NULL AS stands
FROM premsel_private.proof_rows p LEFT JOIN (
    SELECT proof_id, min(revision) AS withdrawn_at FROM premsel_private.verdict_rows
    WHERE verdict = 'withdrawn' GROUP BY ALL
) USING (proof_id);

-- The proofs that have a certificate, and the revision that stored it.
CREATE OR REPLACE VIEW premsel_private.checked_proofs AS
SELECT proof_id, max(revision) AS checked_at FROM premsel_private.certificate_rows
GROUP BY ALL HAVING arg_max(certificate IS NOT NULL, revision);

CREATE OR REPLACE VIEW premsel_private.standing_certificates AS
SELECT c.* FROM premsel_private.certificate_rows c
JOIN premsel_private.checked_proofs k ON k.proof_id = c.proof_id AND checked_at = c.revision
SEMI JOIN (FROM premsel_private.proof_states WHERE stands) p ON p.proof_id = c.proof_id;

-- Of a standing proof, the latest confirmation or dispute outweighs any number of timeouts. A
-- confirmation counts only if it was made in this database. A dispute shows even on a checked
-- proof, whose premises may yet contradict each other.
CREATE OR REPLACE VIEW proofs AS
SELECT p.proof_id, library, f.name AS theorem, p.source, p.pass_id AS pass, p.revision,
       p.prover, p.size,
       CASE WHEN NOT p.stands THEN 'withdrawn'
            WHEN checked_at IS NULL OR v.verdict = 'disputed' THEN v.verdict ELSE 'checked' END AS verdict,
       p.is_human, p.stands, p.origin, p.stands AND checked_at IS NOT NULL AS is_checked
FROM premsel_private.proof_states p LEFT JOIN premsel_private.checked_proofs USING (proof_id)
JOIN premsel_private.formula_names f ON f.library_id = p.library_id AND f.position = p.theorem
LEFT JOIN (
    SELECT proof_id, arg_max(verdict, (verdict <> 'unconfirmed', revision)) AS verdict
    FROM premsel_private.verdict_rows WHERE NOT is_received OR verdict = 'disputed' GROUP BY ALL
) v USING (proof_id);

CREATE OR REPLACE VIEW certificates AS
SELECT proof_id, library, theorem, certificate
FROM premsel_private.standing_certificates JOIN proofs USING (proof_id);

CREATE OR REPLACE VIEW premsel_private.standing_contradictions AS
FROM premsel_private.contradiction_rows
ANTI JOIN premsel_private.retraction_rows USING (contradiction_id);

CREATE OR REPLACE VIEW contradictions AS
SELECT library, contradiction_id, f.name AS formula, pass_id AS pass
FROM premsel_private.standing_contradictions c
JOIN premsel_private.formula_names f ON f.library_id = c.library_id AND f.position = c.formula;

-- Whether a pass leaves a proof out of what it learns from.
CREATE OR REPLACE MACRO premsel_private.is_ignored(proof, from_scratch, ignores_received) AS
from_scratch AND NOT proof.is_human
AND (proof.pass_id IS NULL OR proof.source = 'shared' OR (ignores_received AND proof.is_received));

-- The theorems that had a standing ATP proof at a revision.
CREATE OR REPLACE MACRO premsel_private.proved_at(of_library, at_revision, from_scratch) AS TABLE
SELECT DISTINCT theorem FROM premsel_private.proof_states p
WHERE library_id = of_library AND NOT is_human AND NOT premsel_private.is_ignored(p, from_scratch, true)
AND revision <= at_revision AND (stands OR withdrawn_at > at_revision);

-- A list of explicit references, once given for a library, replaces the guess.
CREATE OR REPLACE VIEW premsel_private.explicit_references AS
SELECT * FROM premsel_private.explicit_rows
QUALIFY is_guess = bool_and(is_guess) OVER (PARTITION BY library_id);

CREATE OR REPLACE VIEW dependencies AS
SELECT p.proof_id, p.library, p.theorem, f.name AS premise, p.source, p.pass,
       CASE WHEN p.is_human AND k.library_id IS NOT NULL THEN e.premise IS NOT NULL END
           AS is_explicit,
       k.is_guess AS explicit_is_guess, p.is_human, p.stands
FROM premsel_private.premise_rows d
JOIN proofs p USING (proof_id)
JOIN premsel_private.proof_rows r USING (proof_id)
JOIN premsel_private.formula_rows f ON f.library_id = d.library_id AND f.position = d.premise
LEFT JOIN premsel_private.explicit_references e
    ON e.library_id = d.library_id AND e.theorem = r.theorem AND e.premise = d.premise
LEFT JOIN (
    SELECT library_id, bool_and(is_guess) AS is_guess FROM premsel_private.explicit_rows GROUP BY ALL
) k ON k.library_id = d.library_id;

CREATE OR REPLACE VIEW passes AS
SELECT p.pass_id AS pass, l.name AS library, p.kind, p.learned_revision AS revision, p.settings,
       p.started_at, e.finished_at, p.uid,
       try_cast(p.settings AS JSON)->>'portfolio' AS portfolio,
       try_cast(p.settings AS JSON)->>'hold_out' AS hold_out
FROM premsel_private.pass_rows p
JOIN premsel_private.library_rows l USING (library_id)
LEFT JOIN premsel_private.pass_end_rows e USING (pass_id);

CREATE OR REPLACE VIEW portfolios AS
SELECT l.name AS library, pass_id AS pass, portfolio, p.revision,
       p.revision = max(p.revision) OVER (PARTITION BY library_id) AS is_default
FROM premsel_private.portfolio_rows p JOIN premsel_private.library_rows l USING (library_id);

-- The public views and bundles show several columns as one `ranker` and one `slice`.
CREATE OR REPLACE VIEW premsel_private.labelled_attempts AS
SELECT *, CASE WHEN selection = 'pruned' THEN 'pruned(' || ranker || ')'
               ELSE coalesce(selection, ranker, purpose) END AS undrawn,
       if(draw IS NULL, undrawn, 'draw(' || undrawn || ', seed=' || draw || ')') AS label,
       coalesce(slice_size, extra_premises, original_size, 0) AS slice
FROM premsel_private.attempt_rows;

CREATE OR REPLACE VIEW attempts AS
SELECT a.attempt_id, library, a.pass_id AS pass, f.name AS theorem, label AS ranker, slice,
       a.premises, a.prover, a.prover_version, a.strategy, a.time_limit, a.status, a.cpu_seconds,
       a.proof_id, a.ranking_seconds, a.shrinking_seconds, a.detail,
       a.origin IS NOT NULL AS is_inherited, a.origin, a.uid
FROM premsel_private.labelled_attempts a
JOIN premsel_private.formula_names f ON f.library_id = a.library_id AND f.position = a.theorem;

CREATE OR REPLACE VIEW evaluations AS
SELECT l.name AS library, e.* EXCLUDE (library_id)
FROM premsel_private.evaluation_rows e
JOIN premsel_private.library_rows l USING (library_id);

CREATE OR REPLACE VIEW evaluated_theorems AS
SELECT library, e.revision, f.name AS theorem FROM premsel_private.evaluated_rows e
JOIN premsel_private.formula_names f ON f.library_id = e.library_id AND f.position = e.theorem;
