$( A small logic of our own, for tests. $)

$(
#*#*#*#*#*#*#*#*#*#*#*#*
  Implication
#*#*#*#*#*#*#*#*#*#*#*#*
$)
  $c ( ) -> -. A. wff setvar |- $.
  $v p q r x y $.
  wp $f wff p $.
  wq $f wff q $.
  wr $f wff r $.
  vx $f setvar x $.
  vy $f setvar y $.
  wi $a wff ( p -> q ) $.
  wn $a wff -. p $.
  wal $a wff A. x p $.

  ${
    minor $e |- p $.
    major $e |- ( p -> q ) $.
    ax-mp $a |- q $.
  $}
  ax-k $a |- ( p -> ( q -> p ) ) $.
  ax-s $a |- ( ( p -> ( q -> r ) ) -> ( ( p -> q ) -> ( p -> r ) ) ) $.
  ax-contra $a |- ( ( -. p -> -. q ) -> ( q -> p ) ) $.

  ${
    weaken.1 $e |- p $.
    $( A plain proof. $)
    weaken $p |- ( q -> p ) $= wp wq wp wi weaken.1 wp wq ax-k ax-mp $.
  $}
  ${
    share.1 $e |- ( p -> ( q -> r ) ) $.
    share $p |- ( ( p -> q ) -> ( p -> r ) ) $=
      ( wi ax-s ax-mp ) ABCEEABEACEEDABCFG $.
  $}
  ${
    chain.1 $e |- ( p -> q ) $.
    chain.2 $e |- ( q -> r ) $.
    chain $p |- ( p -> r ) $=
      ( wi weaken share ax-mp ) ABFACFDABCBCFAEGHI $.
  $}
  ${
    long.1 $e |- p $.
    $( Its proof is longer than it need be. $)
    long $p |- ( -. q -> p ) $=
      ( wn wi ax-k ax-mp ) ABDZAECAHFG $.
  $}
  $( (New usage is
     discouraged.) $)
  old $p |- ( ( -. q -> -. p ) -> ( p -> q ) ) $= ( ax-contra ) BAC $.

$(
#*#*#*#*#*#*#*#*#*#*#*#*
  Quantifiers
#*#*#*#*#*#*#*#*#*#*#*#*
$)
  ${
    $d x p $.
    ax-vacuous $a |- ( p -> A. x p ) $.
  $}
  $c T. F. $.
  wt $a wff T. $.
  wf $a wff F. $.
  ${
    $d x p $.
    top.1 $e |- ( p -> A. x p ) $.
    ax-top $a |- ( p -> T. ) $.
  $}

$(
#*#*#*#*#*#*#*#*#*#*#*#*
  Mathbox for a first author
#*#*#*#*#*#*#*#*#*#*#*#*
$)
  ax-mine $a |- -. F. $.

$(
#*#*#*#*#*#*#*#*#*#*#*#*
  Mathbox for a second author
#*#*#*#*#*#*#*#*#*#*#*#*
$)
  $( (New usage is discouraged.) $)
  ax-old $a |- ( F. -> F. ) $.
