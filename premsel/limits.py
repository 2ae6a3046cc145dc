"""The stated limits on input, all far above what real libraries need."""

MAX_FILE_BYTES = 1 << 30  # after decompression; ten times the Mizar library has 330 MB
MAX_NESTING = 100_000  # brackets, connectives and bound variables open at once
MAX_EXTENDED_NESTING = 1000  # the same, in a formula that is beyond TF0
MAX_EXPANDED_NODES = 200_000  # in such a formula, once its lambdas and `$let`s are applied
MAX_INCLUDE_DEPTH = 64
MAX_NUMERAL_LENGTH = 1000  # characters, and the size of an exponent
DEFAULT_MEMORY = 2048  # MiB for each prover
MAX_CHECKING_STEPS = 2_000_000  # for one certificate; a few seconds
MAX_CERTIFIED_NODES = 50_000  # in one statement or value of a certificate
MAX_CERTIFICATE_LENGTH = 1 << 22  # characters
MAX_METAMATH_SYMBOLS = 20_000_000  # in all formulas of one Metamath proof, when it is verified
MAX_METAMATH_VARIABLES = 250  # in one assertion with its hypotheses
