-- Walks over standing proofs. They join numbers, not names: a walk scans the edges once a level.

CREATE OR REPLACE VIEW premsel_private.nodes AS
SELECT library_id::BIGINT << 32 | position AS node, l.name AS library, f.name, position
FROM premsel_private.formula_rows f JOIN premsel_private.library_rows l USING (library_id);

-- `whose` is as in --learn-from: human, atp or both.
CREATE OR REPLACE MACRO premsel_private.edges(whose) AS TABLE
SELECT proof_id, proofs, p.library_id::BIGINT << 32 | theorem AS theorem,
       p.library_id::BIGINT << 32 | premise AS premise
FROM premsel_private.premise_rows JOIN (
    SELECT proof_id, library_id, theorem, count(*) OVER (PARTITION BY library_id, theorem) AS proofs
    FROM premsel_private.standing_proofs
    WHERE CASE whose WHEN 'both' THEN true WHEN 'human' THEN origin = 'human'
          WHEN 'atp' THEN origin <> 'human' ELSE error('whose must be human, atp or both') END
) p USING (proof_id);

-- All that a theorem's proofs use, directly or through the proofs of what they use.
CREATE OR REPLACE MACRO transitive_dependencies(formula, whose := 'both') AS TABLE
WITH RECURSIVE links AS MATERIALIZED (SELECT theorem, premise FROM premsel_private.edges(whose)),
reached(node, distance) USING KEY (node) AS (
    SELECT node, 0 FROM premsel_private.nodes WHERE name = formula
    UNION ALL
    SELECT premise, distance FROM (
        SELECT DISTINCT premise, distance + 1 AS distance FROM links JOIN reached ON theorem = node
    ) ANTI JOIN recurring.reached known ON known.node = premise
)
SELECT library, name AS premise, distance FROM reached JOIN premsel_private.nodes USING (node)
WHERE distance > 0 ORDER BY library, distance, position;

-- The theorems left without a proof if a formula goes. One with a proof that avoids it survives.
CREATE OR REPLACE MACRO broken_without(formula, whose := 'both') AS TABLE
WITH RECURSIVE links AS MATERIALIZED (FROM premsel_private.edges(whose)),
hit(node, lost, is_broken, distance) USING KEY (node) AS (
    SELECT node, []::BIGINT[], true, 0 FROM premsel_private.nodes WHERE name = formula
    UNION ALL
    SELECT theorem, if(len(all_lost) = proofs, [], all_lost), len(all_lost) = proofs, level
    FROM (
        SELECT theorem, proofs, level, list_distinct(list_concat(newly, known.lost)) AS all_lost
        FROM (
            SELECT theorem, proofs, distance + 1 AS level, list(proof_id) AS newly
            FROM links JOIN (FROM hit WHERE is_broken) ON premise = node GROUP BY ALL
        ) LEFT JOIN recurring.hit known ON known.node = theorem
        WHERE known.is_broken IS NOT true
    )
)
SELECT library, name AS theorem, distance FROM hit JOIN premsel_private.nodes USING (node)
WHERE is_broken AND distance > 0 ORDER BY library, position;
