"""A column for each meaning of an attempt's `step`, `slice` and `ranker`; features in order."""

from alembic import op

revision = "0004"
down_revision = "0003"

_ATTEMPTS = """
    CREATE TABLE attempts_new (
        attempt_id BIGINT NOT NULL, uid UBIGINT NOT NULL, library_id INTEGER NOT NULL,
        pass_id INTEGER NOT NULL, theorem INTEGER NOT NULL, purpose VARCHAR NOT NULL, step BIGINT,
        selection VARCHAR, ranker VARCHAR, draw BIGINT, slice_size INTEGER, extra_premises INTEGER,
        original_size INTEGER, replayed_proof BIGINT, premises INTEGER NOT NULL,
        given BLOB NOT NULL, digest UBIGINT NOT NULL, prover VARCHAR NOT NULL,
        prover_version VARCHAR NOT NULL, strategy VARCHAR NOT NULL, time_limit DOUBLE NOT NULL,
        status VARCHAR NOT NULL, cpu_seconds DOUBLE NOT NULL, ranking_seconds DOUBLE NOT NULL,
        shrinking_seconds DOUBLE NOT NULL, proof_id BIGINT, detail VARCHAR, origin VARCHAR,
        is_received BOOLEAN NOT NULL, revision INTEGER NOT NULL
    );
    INSERT INTO attempts_new BY NAME
    SELECT * EXCLUDE (step, slice, ranker, drawn, source),
           if(purpose = 'replay', NULL, step) AS step,
           nullif(regexp_extract(source, '^(human$|explicit$|fixpoint$|all$|pruned)(\\(|$)', 1), '')
               AS selection,
           CASE WHEN selection IS NULL THEN source WHEN selection = 'pruned' THEN source[8:-2] END
               AS ranker,
           try_cast(drawn['seed'] AS BIGINT) AS draw,
           if(purpose = 'search', nullif(slice, 0), NULL) AS slice_size,
           if(purpose = 'repair', slice, NULL) AS extra_premises,
           if(purpose = 'minimize', slice, NULL) AS original_size,
           if(purpose = 'replay' AND origin IS NULL AND NOT is_received, step, NULL)
               AS replayed_proof
    FROM (
        SELECT *, if(ranker IN ('repair', 'minimize', 'replay', 'prove'), ranker, 'search')
                   AS purpose,
               regexp_extract(ranker, '^draw\\((.+), seed=(\\d{1,18})\\)$', ['inner', 'seed'])
                   AS drawn,
               if(purpose = 'search', coalesce(nullif(drawn['inner'], ''), ranker), NULL) AS source
        FROM attempt_rows
    ) ORDER BY attempt_id;
    DROP TABLE attempt_rows;
    ALTER TABLE attempts_new RENAME TO attempt_rows;
"""
_FEATURES = """
    CREATE TABLE features_new (
        library_id INTEGER NOT NULL, position INTEGER NOT NULL, feature_id INTEGER NOT NULL,
        revision INTEGER NOT NULL, ordinal INTEGER NOT NULL
    );
    INSERT INTO features_new
    SELECT *, row_number() OVER (PARTITION BY library_id ORDER BY rowid) FROM feature_rows
    ORDER BY rowid;
    DROP TABLE feature_rows;
    ALTER TABLE features_new RENAME TO feature_rows;
"""
_NAMES = """
    ALTER TABLE basis_rows RENAME TO training_set_rows;
    ALTER TABLE arrival_rows RENAME TO imported_pass_rows;
    DROP MACRO IF EXISTS family;
    DROP MACRO TABLE IF EXISTS trials;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(f"USE premsel_private; {_ATTEMPTS} {_FEATURES} {_NAMES} USE main")
