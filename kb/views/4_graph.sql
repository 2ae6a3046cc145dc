-- Walks over standing proofs. They join numbers, not names, since each level scans the premises.
-- `whose` is as in --learn-from: human, atp or both.

CREATE OR REPLACE MACRO premsel_private.walked_proofs(whose) AS TABLE
SELECT proof_id, library_id, theorem FROM premsel_private.standing_proofs
WHERE CASE whose WHEN 'both' THEN true WHEN 'human' THEN origin = 'human'
      WHEN 'atp' THEN origin <> 'human' ELSE error('whose must be human, atp or both') END;

-- The formulas of this name. A mistyped one is an error, and not an empty answer.
CREATE OR REPLACE MACRO premsel_private.named(formula) AS TABLE
SELECT library_id, position FROM premsel_private.formula_rows WHERE name = formula
UNION ALL
SELECT error('there is no formula ' || coalesce(formula, 'NULL')), NULL
WHERE NOT EXISTS (FROM premsel_private.formula_rows WHERE name = formula);

-- For each formula, how many theorems have a human proof that uses it, and how many an ATP proof.
CREATE OR REPLACE VIEW premise_uses AS
SELECT library, f.position, f.name, t.position IS NOT NULL AS is_theorem,
       coalesce(human, 0)::BIGINT AS human, coalesce(atp, 0)::BIGINT AS atp
FROM premsel_private.formula_names f
LEFT JOIN premsel_private.theorem_rows t USING (library_id, position)
LEFT JOIN (
    SELECT library_id, premise AS position, count_if(is_human) AS human, count_if(NOT is_human) AS atp
    FROM (
        SELECT DISTINCT p.library_id, premise, theorem, origin = 'human' AS is_human
        FROM premsel_private.premise_rows JOIN premsel_private.standing_proofs p USING (proof_id)
    ) GROUP BY ALL
) USING (library_id, position);

-- All that a theorem's proofs use, directly or through the proofs of what they use.
CREATE OR REPLACE MACRO transitive_dependencies(formula, whose := 'both') AS TABLE
WITH RECURSIVE walked AS MATERIALIZED (FROM premsel_private.walked_proofs(whose)),
reached(library_id, theorem) AS (
    FROM premsel_private.named(formula)
    UNION
    SELECT library_id, premise FROM premsel_private.premise_rows
    SEMI JOIN (FROM walked SEMI JOIN reached USING (library_id, theorem)) USING (proof_id)
)
SELECT l.name AS library, f.name AS premise, f.article
FROM premsel_private.formula_rows f JOIN premsel_private.library_rows l USING (library_id)
SEMI JOIN reached r ON r.library_id = f.library_id AND r.theorem = f.position
WHERE f.name <> formula ORDER BY l.name, f.position;

-- The theorems left without a proof if a formula goes. One with a proof that avoids it survives.
-- `lost` holds proofs; it starts from a dummy proof of the formula, counted as its only one.
CREATE OR REPLACE MACRO broken_without(formula, whose := 'both') AS TABLE
WITH RECURSIVE walked AS MATERIALIZED (
    SELECT *, count(*) OVER (PARTITION BY library_id, theorem) AS proofs
    FROM premsel_private.walked_proofs(whose)
), lost(proof_id, library_id, theorem, proofs) AS (
    SELECT 0::BIGINT, library_id, position, 1::BIGINT FROM premsel_private.named(formula)
    UNION
    FROM walked SEMI JOIN (
        -- On one column this join is an array look-up; the library is compared after it.
        SELECT proof_id, broken.library_id FROM premsel_private.premise_rows JOIN (
            SELECT library_id, theorem AS premise
            FROM recurring.lost earlier SEMI JOIN lost latest USING (library_id, theorem)
            GROUP BY library_id, theorem, proofs HAVING count(*) = proofs
        ) broken USING (premise)
    ) USING (proof_id, library_id)
)
SELECT l.name AS library, f.name AS theorem, f.article
FROM premsel_private.formula_rows f JOIN premsel_private.library_rows l USING (library_id)
SEMI JOIN (
    SELECT library_id, theorem FROM lost GROUP BY library_id, theorem, proofs HAVING count(*) = proofs
) b ON b.library_id = f.library_id AND b.theorem = f.position
WHERE f.name <> formula ORDER BY l.name, f.position;
