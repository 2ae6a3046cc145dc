-- The report's tables. Each is a macro `NAME_in(chosen)` over a list of passes (NULL: all of them),
-- and a view `NAME` of that macro over all passes. Only standing proofs count. A column
-- with `checked` in its name counts checked proofs alone; the others count claims too.

CREATE OR REPLACE MACRO premsel_private.is_chosen(pass_id, chosen) AS
chosen IS NULL OR list_contains(chosen::INTEGER[], pass_id);

-- A mistyped pass is an error, and not an empty table.
CREATE OR REPLACE MACRO premsel_private.chosen_passes(chosen) AS TABLE
FROM premsel_private.pass_rows WHERE premsel_private.is_chosen(pass_id, chosen)
UNION ALL BY NAME
SELECT error('there is no pass ' || pass_id)::INTEGER AS pass_id
FROM (SELECT unnest(chosen::INTEGER[]) AS pass_id) ANTI JOIN premsel_private.pass_rows USING (pass_id);

CREATE OR REPLACE MACRO premsel_private.percent(part, whole) AS
round(100 * part / nullif(whole, 0), 1);

CREATE OR REPLACE VIEW premsel_private.standing_proofs AS
SELECT proof_id, library_id, theorem, pass_id, size, revision,
       CASE WHEN is_human THEN 'human' WHEN source = 'shared' THEN 'shared'
            WHEN pass_id IS NULL OR is_received THEN 'imported' ELSE 'found' END AS origin,
       checked_at IS NOT NULL AS is_checked
FROM premsel_private.proof_states LEFT JOIN premsel_private.checked_proofs USING (proof_id) WHERE stands;

-- The attempts that these passes ran themselves. One that is shown a proof of its theorem, a human
-- one or one from an old version, is in another family than one that has only the library.
CREATE OR REPLACE MACRO premsel_private.own_attempts(chosen) AS TABLE
SELECT library_id, pass_id, theorem, purpose, selection, draw, label AS ranker, ranker AS spec, slice,
       CASE WHEN purpose = 'repair' THEN 'earlier proof' WHEN selection <> 'all' THEN 'human proof'
            ELSE 'library' END AS family, premises, prover, prover_version, strategy,
       time_limit, is_received, cpu_seconds, cpu_seconds + ranking_seconds + shrinking_seconds AS seconds_spent,
       is_checked_proof IS NOT NULL AS is_proved, coalesce(is_checked_proof, false) AS is_checked
FROM premsel_private.labelled_attempts
LEFT JOIN (SELECT proof_id, is_checked AS is_checked_proof FROM premsel_private.standing_proofs)
    USING (proof_id)
SEMI JOIN premsel_private.chosen_passes(chosen) USING (pass_id) WHERE origin IS NULL;

-- Each theorem, with the size of its smallest proof of each origin.
CREATE OR REPLACE MACRO premsel_private.theorem_facts(chosen) AS TABLE
WITH sizes AS (
    SELECT library_id, theorem,
           min(size) FILTER (origin = 'human') AS human,
           min(size) FILTER (origin = 'found') AS found,
           min(size) FILTER (origin = 'imported') AS imported,
           min(size) FILTER (origin = 'shared') AS shared,
           arg_min(proof_id, size::BIGINT << 40 | proof_id) FILTER (origin = 'human') AS human_proof,
           count(*) FILTER (origin = 'human') AS human_proofs,
           count(*) FILTER (origin = 'found') AS found_proofs,
           count(*) FILTER (origin = 'imported') AS imported_proofs,
           count(*) FILTER (origin = 'shared') AS shared_proofs,
           min(size) FILTER (is_checked) AS checked,
           list(DISTINCT origin) FILTER (is_checked) AS checked_origins
    FROM premsel_private.standing_proofs
    WHERE origin = 'human' OR chosen IS NULL
        OR pass_id IN (SELECT pass_id FROM premsel_private.chosen_passes(chosen))
    GROUP BY ALL
), lines AS (
    SELECT library_id, theorem, arg_max(lines, revision) AS lines
    FROM premsel_private.proof_line_rows GROUP BY ALL
)
SELECT *, least(found, imported, shared) AS atp
FROM (SELECT library_id, position AS theorem FROM premsel_private.theorem_rows)
LEFT JOIN sizes USING (library_id, theorem) LEFT JOIN lines USING (library_id, theorem);

CREATE OR REPLACE MACRO proof_counts_in(chosen) AS TABLE
SELECT l.name AS library, origins.origin, count(size) AS theorems,
       premsel_private.percent(count(size), count(*)) AS percent,
       coalesce(sum([human_proofs, found_proofs, imported_proofs, shared_proofs,
                     found_proofs + imported_proofs + shared_proofs][place]), 0)::BIGINT AS proofs,
       round(avg(size), 2) AS mean_size,
       premsel_private.percent(coalesce(sum(lines) FILTER (size IS NOT NULL), 0), sum(lines))
           AS percent_of_lines,
       count(*) FILTER (if(place = 5, checked IS NOT NULL, origins.origin IN checked_origins)) AS checked
FROM (
    SELECT *, unnest([1, 2, 3, 4, 5]) AS place, unnest([human, found, imported, shared, atp]) AS size
    FROM premsel_private.theorem_facts(chosen)
)
JOIN (VALUES (1, 'human'), (2, 'found'), (3, 'imported'), (4, 'shared'), (5, 'any ATP'))
    origins(place, origin) USING (place)
JOIN premsel_private.library_rows l USING (library_id)
GROUP BY l.name, place, origins.origin ORDER BY l.name, place;

-- Choosing passes here only chooses rows: the running totals count every pass up to each.
CREATE OR REPLACE MACRO pass_results_in(chosen) AS TABLE
WITH spans AS (
    SELECT pass_id, library_id, kind, from_scratch, p.revision AS began,
           try_cast(try_cast(settings AS JSON)->>'budget' AS DOUBLE) AS budget,
           coalesce(e.revision, 2147483647) AS ended
    FROM premsel_private.chosen_passes(chosen) p
    LEFT JOIN premsel_private.pass_end_rows e USING (pass_id)
), firsts AS (
    SELECT library_id, found_in, imported_at, shared_at, checked_in, checked_from, count(*) AS n
    FROM (
        SELECT library_id, theorem, min(pass_id) FILTER (origin = 'found') AS found_in,
               min(revision) FILTER (origin = 'imported') AS imported_at,
               min(revision) FILTER (origin = 'shared') AS shared_at,
               min(pass_id) FILTER (is_checked AND origin = 'found') AS checked_in,
               min(revision) FILTER (is_checked AND origin <> 'found') AS checked_from
        FROM premsel_private.standing_proofs WHERE origin <> 'human' GROUP BY ALL
    ) GROUP BY ALL
), totals AS (
    SELECT pass_id,
           sum(n) FILTER (found_in = pass_id AND (
               from_scratch OR coalesce(least(imported_at, shared_at) > began, true))) AS gained,
           sum(n) FILTER (found_in <= pass_id) AS found,
           sum(n) FILTER (imported_at <= ended) AS imported,
           sum(n) FILTER (shared_at <= ended) AS shared,
           sum(n) FILTER (found_in <= pass_id OR least(imported_at, shared_at) <= ended) AS total,
           sum(n) FILTER (checked_in <= pass_id OR checked_from <= ended) AS total_checked
    FROM spans JOIN firsts USING (library_id) GROUP BY ALL
), stated AS (
    SELECT pass_id, sum(n) AS stated
    FROM spans JOIN (
        SELECT library_id, revision, count(*) AS n FROM premsel_private.theorem_rows GROUP BY ALL
    ) USING (library_id) WHERE revision <= ended GROUP BY ALL
), kept AS (
    SELECT s.pass_id, sum(n) AS proofs
    FROM spans s JOIN (
        SELECT library_id, pass_id, count(*) AS n FROM premsel_private.standing_proofs
        WHERE origin = 'found' GROUP BY ALL
    ) p ON p.library_id = s.library_id AND p.pass_id <= s.pass_id GROUP BY ALL
), work AS (
    SELECT pass_id, count(DISTINCT theorem) AS theorems, count(*) AS attempts,
           count(DISTINCT theorem) FILTER (is_proved) AS proved,
           count(DISTINCT theorem) FILTER (is_checked) AS checked,
           string_agg(DISTINCT prover, ', ') AS provers, string_agg(DISTINCT ranker, '; ') AS rankers,
           max(time_limit) AS seconds, round(sum(seconds_spent), 1) AS cpu_seconds
    FROM premsel_private.own_attempts(chosen) GROUP BY ALL
)
SELECT l.name AS library, pass_id AS pass, kind,
       list_sort(split(provers, ', ')).array_to_string(', ') AS provers,
       list_sort(split(rankers, '; ')).array_to_string('; ') AS rankers,
       coalesce(budget, seconds) AS seconds,
       coalesce(COLUMNS([
           'theorems', 'attempts', 'proved', 'gained', 'found', 'imported', 'shared', 'total'
       ]), 0)::BIGINT,
       premsel_private.percent(coalesce(total, 0), stated) AS percent,
       coalesce(proofs, 0)::BIGINT AS proofs_found, coalesce(cpu_seconds, 0) AS cpu_seconds,
       coalesce(COLUMNS(['checked', 'total_checked']), 0)::BIGINT
FROM spans LEFT JOIN work USING (pass_id) LEFT JOIN totals USING (pass_id)
LEFT JOIN stated USING (pass_id) LEFT JOIN kept USING (pass_id)
JOIN premsel_private.library_rows l USING (library_id) ORDER BY pass_id;

-- The attempts of methods. A method is a ranker with the content that it loaded, a slice, a prover
-- in one version, a time limit and what its pass learned from. Under a portfolio the limit varies by
-- theorem, and is left out.
CREATE OR REPLACE MACRO premsel_private.method_attempts(chosen) AS TABLE
SELECT *, hash(library_id, ranker, content, slice, prover, prover_version, strategy, seconds,
               training, is_received) AS method_id
FROM (
    SELECT a.*, kind, is_comparison, training, contents[spec] AS content,
           CASE WHEN kind NOT IN ('portfolio', 'explore') THEN time_limit END AS seconds
    FROM premsel_private.own_attempts(chosen) a
    JOIN (
        SELECT pass_id, kind, kind = 'learned' AND (options->>'exhaustive') = 'true' AS is_comparison,
               try_cast(options->'contents' AS MAP(VARCHAR, VARCHAR)) AS contents,
               nullif(concat_ws(
                   ', ',
                   'learns from ' || nullif(options->>'learn_from', 'both'),
                   'as of pass ' || (options->>'as_of'),
                   CASE WHEN from_scratch THEN 'from scratch' END,
                   'holds out ' || (options->>'hold_out'),
                   CASE WHEN (options->>'background_first') = 'true' THEN 'background first' END,
                   CASE WHEN (options->>'portfolio') LIKE 'explored in %' THEN options->>'portfolio' END,
                   CASE WHEN (options->>'keep_trivial') = 'true' THEN 'keeps trivial' END
               ), '') AS training
        FROM (SELECT *, try_cast(settings AS JSON) AS options FROM premsel_private.pass_rows)
    ) USING (pass_id)
    WHERE purpose IN ('search', 'repair')
);

CREATE OR REPLACE MACRO premsel_private.method_list(chosen) AS TABLE
SELECT *, concat_ws(
           ' / ', ranker || coalesce(' [' || variant || ']', ''), nullif(slice, 0),
           prover || coalesce('(strategy=' || nullif(strategy, 'default') || ')', ''),
           printf('%g s', seconds)
       ) AS method
FROM (
    SELECT method_id, library_id, family, ranker, slice, prover, strategy, seconds,
           sum(seconds_spent) AS cpu_seconds,
           nullif(concat_ws(
               ', ', training, 'content ' || content, CASE WHEN is_received THEN 'imported' END,
               CASE WHEN count(DISTINCT prover_version) OVER (PARTITION BY library_id, prover, strategy)
                    > 1 THEN prover || ' ' || prover_version END
           ), '') AS variant
    FROM premsel_private.method_attempts(chosen)
    GROUP BY method_id, library_id, ranker, content, slice, prover, prover_version, strategy, seconds,
             training, is_received, family
);

-- The theorems that each method tried and proved, as bits: 64 positions a word.
CREATE OR REPLACE MACRO premsel_private.method_bits(chosen) AS TABLE
SELECT method_id, theorem >> 6 AS word, bit_or(bit) AS tried,
       bit_or(bit * is_proved::UBIGINT) AS bits, bit_or(bit * is_checked::UBIGINT) AS checked_bits
FROM (SELECT *, 1::UBIGINT << (theorem & 63)::UBIGINT AS bit FROM premsel_private.method_attempts(chosen))
GROUP BY ALL;

CREATE OR REPLACE MACRO methods_in(chosen) AS TABLE
WITH listed AS MATERIALIZED (FROM premsel_private.method_list(chosen)),
shares AS (
    SELECT method_id, 1 / count(*) OVER (PARTITION BY library_id, family, theorem) AS share
    FROM (SELECT DISTINCT method_id, theorem FROM premsel_private.method_attempts(chosen) WHERE is_proved)
    JOIN listed USING (method_id)
), scores AS (
    SELECT method_id, count(*) AS proved, sum(share) AS sotac, count_if(share = 1) AS alone
    FROM shares GROUP BY ALL
), tried AS (
    SELECT method_id, sum(bit_count(tried)::INTEGER)::BIGINT AS theorems,
           sum(bit_count(checked_bits)::INTEGER)::BIGINT AS checked
    FROM premsel_private.method_bits(chosen) GROUP BY ALL
)
SELECT l.name AS library, family, ranker, variant, slice, prover, strategy, seconds, theorems,
       coalesce(proved, 0) AS proved,
       premsel_private.percent(coalesce(proved, 0), theorems) AS percent,
       round(coalesce(sotac, 0), 2) AS sum_sotac, coalesce(alone, 0)::BIGINT AS unique_proofs,
       round(cpu_seconds, 1) AS cpu_seconds, method, checked
FROM listed JOIN tried USING (method_id) LEFT JOIN scores USING (method_id)
JOIN premsel_private.library_rows l USING (library_id)
ORDER BY l.name, family DESC, proved DESC, sum_sotac DESC, method;

-- Each step takes the method that adds most (of equals, the first by name) and clears its bits.
CREATE OR REPLACE MACRO greedy_cover_in(chosen) AS TABLE
WITH RECURSIVE listed AS MATERIALIZED (
    SELECT *, dense_rank() OVER (ORDER BY library_id, family) AS comparison,
           row_number() OVER (ORDER BY method) AS place
    FROM premsel_private.method_list(chosen)
), words AS MATERIALIZED (
    SELECT comparison, place, word, tried, bits, checked_bits
    FROM premsel_private.method_bits(chosen) JOIN listed USING (method_id)
), rest(step, comparison, place, word, bits, is_taken) AS (
    SELECT 0, comparison, place, word, bits, false FROM words WHERE bits > 0
    UNION ALL (
        WITH open AS MATERIALIZED (
            SELECT r.step, comparison, r.place, word, r.bits & ~coalesce(t.bits, 0::UBIGINT) AS bits
            FROM rest r LEFT JOIN (FROM rest WHERE is_taken) t USING (comparison, word)
        ), best AS (
            SELECT comparison, arg_max(place, (gain, -place)) AS best
            FROM (SELECT comparison, place, sum(bit_count(bits)::INTEGER) AS gain FROM open GROUP BY ALL)
            GROUP BY ALL
        )
        SELECT step + 1, comparison, place, word, bits, place = best
        FROM open JOIN best USING (comparison) WHERE bits > 0
    )
), steps AS (
    SELECT comparison, step, place, sum(bit_count(bits)::INTEGER)::BIGINT AS gained
    FROM rest WHERE is_taken GROUP BY ALL
), checked_so_far AS (
    SELECT comparison, step, sum(bit_count(bits)::INTEGER)::BIGINT AS total_checked
    FROM (
        SELECT s.comparison, s.step, word, bit_or(checked_bits) AS bits
        FROM steps s JOIN steps t ON t.comparison = s.comparison AND t.step <= s.step
        JOIN words w ON w.place = t.place GROUP BY ALL
    ) GROUP BY ALL
), alone AS (
    SELECT place, sum(bit_count(bits)::INTEGER)::BIGINT AS proved FROM words GROUP BY ALL
), tried AS (
    SELECT comparison, sum(bit_count(tried)::INTEGER)::BIGINT AS theorems
    FROM (SELECT comparison, word, bit_or(tried) AS tried FROM words GROUP BY ALL) GROUP BY ALL
)
SELECT l.name AS library, family, step, ranker, variant, slice, prover, strategy, seconds, proved,
       gained, (sum(gained) OVER (PARTITION BY comparison ORDER BY step))::BIGINT AS total, theorems,
       premsel_private.percent(total, theorems) AS percent, method, total_checked
FROM steps JOIN listed USING (comparison, place) JOIN alone USING (place) JOIN tried USING (comparison)
JOIN checked_so_far USING (comparison, step)
JOIN premsel_private.library_rows l USING (library_id) ORDER BY l.name, family DESC, step;

-- The two methods that together prove most: of each ranker, and of all (`ranker` is NULL).
CREATE OR REPLACE MACRO best_pairs_in(chosen) AS TABLE
WITH words AS MATERIALIZED (FROM premsel_private.method_bits(chosen) WHERE bits > 0),
listed AS MATERIALIZED (
    FROM premsel_private.method_list(chosen) JOIN (
        SELECT method_id, sum(bit_count(bits)::INTEGER)::BIGINT AS proved,
               sum(bit_count(checked_bits)::INTEGER)::BIGINT AS checked FROM words GROUP BY ALL
    ) USING (method_id)
), common AS (
    SELECT a.method_id AS one, b.method_id AS other,
           sum(bit_count(a.bits & b.bits)::INTEGER)::BIGINT AS twice,
           sum(bit_count(a.checked_bits & b.checked_bits)::INTEGER)::BIGINT AS twice_checked
    FROM words a JOIN words b ON a.word = b.word AND a.method_id < b.method_id GROUP BY ALL
), pairs AS (
    SELECT a.library_id, a.family, a.method AS first, b.method AS second,
           a.proved AS first_proved, b.proved AS second_proved,
           a.proved + b.proved - coalesce(twice, 0) AS together,
           a.checked + b.checked - coalesce(twice_checked, 0) AS together_checked,
           unnest(CASE WHEN a.ranker = b.ranker THEN [NULL, a.ranker] ELSE [NULL] END) AS of_ranker
    FROM listed a JOIN listed b ON a.library_id = b.library_id AND a.family = b.family
        AND (-a.proved, a.method) < (-b.proved, b.method)
    LEFT JOIN common ON one = least(a.method_id, b.method_id)
        AND other = greatest(a.method_id, b.method_id)
)
SELECT l.name AS library, family, of_ranker AS ranker, first, second, first_proved, second_proved,
       together, together_checked
FROM pairs JOIN premsel_private.library_rows l USING (library_id)
QUALIFY row_number() OVER (
    PARTITION BY library_id, family, of_ranker ORDER BY together DESC, first, second
) = 1
ORDER BY l.name, family DESC, of_ranker IS NOT NULL, together DESC, of_ranker;

-- A portfolio that ran with `--all` is a method too, whose steps together try every theorem.
CREATE OR REPLACE MACRO premsel_private.whole_portfolios(chosen) AS TABLE
SELECT hash(pass_id) AS method_id, pass_id, library_id, 'library' AS family, 0 AS slice,
       'portfolio' || coalesce(' ' || (options->>'portfolio'), '') AS ranker,
       'pass ' || pass_id AS variant, try_cast(options->>'budget' AS DOUBLE) AS seconds,
       concat_ws(' / ', ranker || ' [' || variant || ']', printf('%g s', seconds)) AS method
FROM (SELECT *, try_cast(settings AS JSON) AS options FROM premsel_private.chosen_passes(chosen))
WHERE kind = 'portfolio' AND (options->>'afresh') = 'true';

-- Like with like: the theorems of the `pass --all` with the method that proves most, in 40 equal
-- segments of library order, and the methods of any pass that tried them all (all with a human
-- proof, if they need one).
CREATE OR REPLACE MACRO segments_in(chosen) AS TABLE
WITH results AS MATERIALIZED (
    SELECT unnest([a.method_id, w.method_id]) AS method_id, unnest([is_comparison, true]) AS is_comparison,
           a.library_id, pass_id, theorem >> 6 AS word, tried, bits, checked_bits
    FROM (
        SELECT method_id, library_id, pass_id, is_comparison, min(theorem) AS theorem, bit_or(bit) AS tried,
               bit_or(bit * is_proved::UBIGINT) AS bits, bit_or(bit * is_checked::UBIGINT) AS checked_bits
        FROM (SELECT *, 1::UBIGINT << (theorem & 63)::UBIGINT AS bit FROM premsel_private.method_attempts(chosen))
        GROUP BY method_id, library_id, pass_id, is_comparison, theorem >> 6
    ) a LEFT JOIN premsel_private.whole_portfolios(chosen) w USING (pass_id)
), words AS (
    SELECT method_id, word, bit_or(tried) AS tried, bit_or(bits) AS bits, bit_or(checked_bits) AS checked_bits
    FROM results GROUP BY ALL
), best AS (
    SELECT arg_max(pass_id, (proved, tried, pass_id)) AS pass_id
    FROM (
        SELECT library_id, pass_id, sum(bit_count(tried)::INTEGER) AS tried, sum(bit_count(bits)::INTEGER) AS proved
        FROM (
            SELECT library_id, pass_id, method_id, word, bit_or(tried) AS tried, bit_or(bits) AS bits
            FROM results WHERE is_comparison AND method_id IS NOT NULL GROUP BY ALL
        ) GROUP BY library_id, pass_id, method_id
    ) GROUP BY library_id
), sample AS MATERIALIZED (
    SELECT library_id, theorem >> 6 AS word, 1::UBIGINT << (theorem & 63)::UBIGINT AS bit,
           (library_id, theorem) IN (
               SELECT (library_id, theorem) FROM premsel_private.standing_proofs
               WHERE origin = 'human'
           ) AS has_human_proof,
           1 + 40 * (row_number() OVER (PARTITION BY library_id ORDER BY theorem) - 1)
               // count(*) OVER (PARTITION BY library_id) AS segment
    FROM (
        SELECT DISTINCT library_id, theorem FROM premsel_private.attempt_rows
        SEMI JOIN best USING (pass_id)
    )
), masks AS MATERIALIZED (
    SELECT library_id, segment, word, bit_or(bit) AS mask,
           bit_or(bit * has_human_proof::UBIGINT) AS human_mask
    FROM sample GROUP BY ALL
), sizes AS (
    SELECT library_id, segment, sum(bit_count(mask)::INTEGER)::BIGINT AS theorems,
           sum(bit_count(human_mask)::INTEGER) AS with_human_proof
    FROM masks GROUP BY ALL
), listed AS MATERIALIZED (
    FROM premsel_private.method_list(chosen) UNION ALL BY NAME FROM premsel_private.whole_portfolios(chosen)
), counts AS (
    SELECT method_id, segment, sum(bit_count(tried & mask)::INTEGER) AS tried,
           sum(bit_count(bits & mask)::INTEGER)::BIGINT AS proved,
           sum(bit_count(checked_bits & mask)::INTEGER)::BIGINT AS checked
    FROM words JOIN listed USING (method_id)
    JOIN masks USING (library_id, word) GROUP BY ALL
)
SELECT l.name AS library, family, ranker, variant, slice, prover, strategy, seconds, segment,
       theorems, coalesce(proved, 0) AS proved, method, coalesce(checked, 0) AS checked
FROM listed JOIN sizes USING (library_id) LEFT JOIN counts USING (method_id, segment)
JOIN premsel_private.library_rows l USING (library_id)
QUALIFY bool_and(coalesce(tried, 0) >= if(family = 'library', theorems, with_human_proof))
    OVER (PARTITION BY method_id)
ORDER BY l.name, method, segment;

CREATE OR REPLACE MACRO premsel_private.reference_counts() AS TABLE
SELECT library_id, theorem, count(*) AS explicit, bool_and(is_guess) AS is_guess
FROM premsel_private.explicit_references GROUP BY ALL;

-- Each theorem's attempts on the selections that need no ranker.
CREATE OR REPLACE MACRO premsel_private.reproved(chosen) AS TABLE
SELECT library_id, selection, theorem, max(premises) AS given,
       bool_or(is_proved) AS is_proved, bool_or(is_checked) AS is_checked
FROM premsel_private.own_attempts(chosen)
WHERE selection <> 'pruned' AND draw IS NULL AND slice = 0 GROUP BY ALL;

-- `mean_given` is less than `mean_premises` because slices leave out `$true` and repeats.
CREATE OR REPLACE MACRO problem_sizes_in(chosen) AS TABLE
WITH stored AS (
    SELECT library_id, selection, count(size) AS theorems, round(avg(size), 1) AS mean_premises
    FROM (
        SELECT library_id, unnest(['all', 'human', 'explicit']) AS selection,
               unnest([theorem, human, CASE WHEN human IS NOT NULL AND library_id IN (
                   SELECT library_id FROM premsel_private.explicit_rows
               ) THEN coalesce(explicit, 0) END]) AS size
        FROM premsel_private.theorem_facts(chosen)
        LEFT JOIN premsel_private.reference_counts() USING (library_id, theorem)
    ) GROUP BY ALL HAVING count(size) > 0
), run AS (
    SELECT library_id, selection, count(*) AS attempted, round(avg(given), 1) AS mean_given,
           count_if(is_proved)::BIGINT AS proved, count_if(is_checked)::BIGINT AS checked
    FROM premsel_private.reproved(chosen) GROUP BY ALL
)
SELECT l.name AS library, selection, theorems, mean_premises, attempted, mean_given, proved,
       premsel_private.percent(proved, attempted) AS percent, checked
FROM stored FULL JOIN run USING (library_id, selection)
JOIN premsel_private.library_rows l USING (library_id)
ORDER BY l.name, list_position(['all', 'fixpoint', 'human', 'explicit'], selection);

CREATE OR REPLACE MACRO articles_in(chosen) AS TABLE
WITH facts AS MATERIALIZED (FROM premsel_private.theorem_facts(chosen)),
cited AS (
    SELECT d.proof_id AS human_proof, count(*) AS cited
    FROM premsel_private.premise_rows d JOIN facts f ON f.human_proof = d.proof_id
    SEMI JOIN premsel_private.explicit_references e
        ON e.library_id = f.library_id AND e.theorem = f.theorem AND e.premise = d.premise
    GROUP BY ALL
), known AS (
    SELECT library_id, bool_and(is_guess) AS explicit_is_guess
    FROM premsel_private.reference_counts() GROUP BY ALL
)
SELECT l.name AS library, article, count(*) AS theorems,
       round(avg(coalesce(explicit, 0)) FILTER (
           explicit_is_guess IS NOT NULL AND human IS NOT NULL), 2) AS explicit,
       round(avg(human - coalesce(cited, 0)) FILTER (explicit_is_guess IS NOT NULL), 2) AS implicit,
       round(avg(human), 2) AS human_size, round(avg(given), 2) AS fixpoint_size,
       round(avg(atp), 2) AS atp_size, count(found) AS found, count(imported) AS imported,
       count(shared) AS shared, count(atp) AS proved, explicit_is_guess, count(checked) AS checked
FROM facts
JOIN (SELECT library_id, position AS theorem, article FROM premsel_private.formula_rows)
    USING (library_id, theorem)
LEFT JOIN premsel_private.reference_counts() USING (library_id, theorem)
LEFT JOIN (FROM premsel_private.reproved(chosen) WHERE selection = 'fixpoint')
    USING (library_id, theorem)
LEFT JOIN cited USING (human_proof) LEFT JOIN known USING (library_id)
JOIN premsel_private.library_rows l USING (library_id)
GROUP BY l.name, article, explicit_is_guess ORDER BY l.name, min(theorem);

CREATE OR REPLACE MACRO shortenings_in(chosen) AS TABLE
WITH facts AS MATERIALIZED (FROM premsel_private.theorem_facts(chosen)),
automated AS (
    SELECT library_id,
           premsel_private.percent(sum(lines) FILTER (atp IS NOT NULL), sum(lines)) AS percent
    FROM facts GROUP BY ALL
)
SELECT l.name AS library, f.name AS theorem, lines AS proof_lines, human AS human_size,
       atp AS atp_size, lines - atp AS lines_saved, human - atp AS premises_saved,
       CASE atp WHEN found THEN 'found' WHEN imported THEN 'imported' ELSE 'shared' END AS origin,
       percent AS percent_of_lines_automated, checked IS NOT DISTINCT FROM atp AS is_checked
FROM facts t JOIN automated USING (library_id) JOIN premsel_private.library_rows l USING (library_id)
JOIN premsel_private.formula_rows f ON f.library_id = t.library_id AND f.position = t.theorem
WHERE lines > atp OR human > atp
ORDER BY l.name, lines_saved DESC NULLS LAST, premises_saved DESC NULLS LAST, t.theorem;

-- In a Metamath library: the proofs that are shorter than the theorem's own, on no further axiom.
CREATE OR REPLACE MACRO shorter_proofs_in(chosen) AS TABLE
WITH shorter AS (
    SELECT p.library_id, theorem, proof_id, proof_size, string_split(axioms, ' ') AS axioms,
           length(certificate) - strpos(certificate, '( ') + 1 AS new_size
    FROM premsel_private.standing_proofs p
    JOIN (SELECT proof_id, certificate FROM premsel_private.standing_certificates) USING (proof_id)
    JOIN premsel_private.sources s ON s.library_id = p.library_id AND s.position = p.theorem
    WHERE new_size < proof_size
        AND (chosen IS NULL OR pass_id IN (SELECT pass_id FROM premsel_private.chosen_passes(chosen)))
), wider AS (
    SELECT proof_id FROM shorter JOIN premsel_private.premise_rows d USING (library_id, proof_id)
    JOIN premsel_private.sources s ON s.library_id = d.library_id AND s.position = d.premise
    WHERE s.axioms <> '' AND NOT list_has_all(shorter.axioms, string_split(s.axioms, ' '))
)
SELECT library, name AS theorem, proof_size AS old_size, min(new_size) AS new_size,
       proof_size - min(new_size) AS saved, arg_min(proof_id, (new_size, proof_id)) AS proof_id
FROM shorter s ANTI JOIN wider USING (proof_id)
JOIN premsel_private.formula_names f ON f.library_id = s.library_id AND f.position = s.theorem
GROUP BY library, name, proof_size ORDER BY library, saved DESC, name;

-- The theorems that two passes both tried, and what each made of them.
CREATE OR REPLACE MACRO paired_results(first_pass, second_pass) AS TABLE
WITH results AS (
    SELECT library_id, pass_id, theorem, bool_or(is_proved) AS is_proved, bool_or(is_checked) AS is_checked
    FROM premsel_private.own_attempts([first_pass, second_pass]) GROUP BY ALL
)
SELECT f.name AS theorem, a.is_proved AS first_proved, b.is_proved AS second_proved,
       a.is_checked AS first_checked, b.is_checked AS second_checked
FROM results a JOIN results b USING (library_id, theorem)
JOIN premsel_private.formula_rows f ON f.library_id = a.library_id AND f.position = a.theorem
WHERE a.pass_id = first_pass AND b.pass_id = second_pass ORDER BY f.position;

-- Contradictions are facts about a library, so choosing passes does not narrow them.
CREATE OR REPLACE MACRO contradiction_lists_in(chosen) AS TABLE
SELECT library, contradiction_id, pass, string_agg(formula, ' ' ORDER BY formula) AS formulas
FROM contradictions GROUP BY ALL ORDER BY ALL;

CREATE OR REPLACE VIEW contradiction_lists AS FROM contradiction_lists_in(NULL);
CREATE OR REPLACE VIEW proof_counts AS FROM proof_counts_in(NULL);
CREATE OR REPLACE VIEW pass_results AS FROM pass_results_in(NULL);
CREATE OR REPLACE VIEW methods AS FROM methods_in(NULL);
CREATE OR REPLACE VIEW greedy_cover AS FROM greedy_cover_in(NULL);
CREATE OR REPLACE VIEW best_pairs AS FROM best_pairs_in(NULL);
CREATE OR REPLACE VIEW segments AS FROM segments_in(NULL);
CREATE OR REPLACE VIEW problem_sizes AS FROM problem_sizes_in(NULL);
CREATE OR REPLACE VIEW articles AS FROM articles_in(NULL);
CREATE OR REPLACE VIEW shorter_proofs AS FROM shorter_proofs_in(NULL);
CREATE OR REPLACE VIEW shortenings AS FROM shortenings_in(NULL);
