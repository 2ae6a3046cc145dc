% The demo library of premsel: sets, relations, functions, orders, lattices and groups.
%
% This library and its dependency lists were written by a language model for this project and
% confirmed by provers: E or cvc5 proves each theorem from exactly the premises listed for it.
%
%   library.p      the formulas in library order, named article__statement
%   human.deps     the premises of a textbook proof, with the background that it needs
%                  ("human" is only the name of this kind of dependency)
%   explicit.deps  those premises without the typing and closure facts
%
% A few listed proofs go back to the definitions although earlier lemmas give a short one. They are
% hard to re-prove within a short time limit, and easy with good advice.
%
% Every object is a set, and the hereditarily finite sets are a model of the axioms. Sets are formed
% only from given ones, by pairing, union, power set and separation. A poset or a group is an object
% with selectors (carrier, ordering; times, unit, inverse) that no axiom constrains. An operation
% defined under a guard, such as apply or join, has an unspecified value outside it.

% ==================================================================================================
% Sets
% ==================================================================================================

% Inclusion and extensionality
fof(sets__subset_def, definition, ![A,B]: (subset(A,B) <=> ![X]: (member(X,A) => member(X,B)))).
fof(sets__extensionality, axiom, ![A,B]: ((subset(A,B) & subset(B,A)) => A = B)).
fof(sets__empty_def, definition, ![X]: ~ member(X,empty_set)).
fof(sets__proper_subset_def, definition, ![A,B]: (proper_subset(A,B) <=> (subset(A,B) & A != B))).
fof(sets__subset_reflexive, theorem, ![A]: subset(A,A)).
fof(sets__subset_transitive, theorem, ![A,B,C]: ((subset(A,B) & subset(B,C)) => subset(A,C))).
fof(sets__same_members_equal, theorem, ![A,B]: (![X]: (member(X,A) <=> member(X,B)) => A = B)).
fof(sets__empty_subset, theorem, ![A]: subset(empty_set,A)).
fof(sets__nonempty_has_member, theorem, ![A]: (A != empty_set => ?[X]: member(X,A))).
fof(sets__proper_subset_transitive, theorem,
    ![A,B,C]: ((proper_subset(A,B) & proper_subset(B,C)) => proper_subset(A,C))).

% Union and intersection
fof(sets__union_def, definition, ![A,B,X]: (member(X,union(A,B)) <=> (member(X,A) | member(X,B)))).
fof(sets__intersection_def, definition,
    ![A,B,X]: (member(X,intersection(A,B)) <=> (member(X,A) & member(X,B)))).
fof(sets__union_commutes, theorem, ![A,B]: union(A,B) = union(B,A)).
fof(sets__union_associates, theorem, ![A,B,C]: union(union(A,B),C) = union(A,union(B,C))).
fof(sets__subset_union, theorem, ![A,B]: subset(A,union(A,B))).
fof(sets__union_least, theorem, ![A,B,C]: ((subset(A,C) & subset(B,C)) => subset(union(A,B),C))).
fof(sets__subset_iff_union, theorem, ![A,B]: (subset(A,B) <=> union(A,B) = B)).
fof(sets__union_empty, theorem, ![A]: union(A,empty_set) = A).
fof(sets__intersection_commutes, theorem, ![A,B]: intersection(A,B) = intersection(B,A)).
fof(sets__intersection_subset, theorem, ![A,B]: subset(intersection(A,B),A)).
fof(sets__intersection_greatest, theorem,
    ![A,B,C]: ((subset(C,A) & subset(C,B)) => subset(C,intersection(A,B)))).
fof(sets__subset_iff_intersection, theorem, ![A,B]: (subset(A,B) <=> intersection(A,B) = A)).
fof(sets__intersection_distributes, theorem,
    ![A,B,C]: intersection(A,union(B,C)) = union(intersection(A,B),intersection(A,C))).
fof(sets__union_distributes, theorem,
    ![A,B,C]: union(A,intersection(B,C)) = intersection(union(A,B),union(A,C))).

% Difference and disjointness
fof(sets__difference_def, definition,
    ![A,B,X]: (member(X,difference(A,B)) <=> (member(X,A) & ~ member(X,B)))).
fof(sets__disjoint_def, definition, ![A,B]: (disjoint(A,B) <=> intersection(A,B) = empty_set)).
fof(sets__difference_empty_iff, theorem, ![A,B]: (difference(A,B) = empty_set <=> subset(A,B))).
fof(sets__de_morgan_union_subset, theorem,
    ![A,B,C]: subset(difference(A,union(B,C)),intersection(difference(A,B),difference(A,C)))).
fof(sets__de_morgan_union_superset, theorem,
    ![A,B,C]: subset(intersection(difference(A,B),difference(A,C)),difference(A,union(B,C)))).
fof(sets__de_morgan_union, theorem,
    ![A,B,C]: difference(A,union(B,C)) = intersection(difference(A,B),difference(A,C))).
fof(sets__double_difference, theorem, ![A,B]: difference(A,difference(A,B)) = intersection(A,B)).
fof(sets__disjoint_iff, theorem, ![A,B]: (disjoint(A,B) <=> ~ ?[X]: (member(X,A) & member(X,B)))).

% Singletons, power sets and unions of families
fof(sets__singleton_def, definition, ![X,Y]: (member(X,singleton(Y)) <=> X = Y)).
fof(sets__power_set_def, definition, ![A,B]: (member(A,power_set(B)) <=> subset(A,B))).
fof(sets__big_union_def, definition,
    ![F,X]: (member(X,big_union(F)) <=> ?[A]: (member(A,F) & member(X,A)))).
fof(sets__singleton_subset, theorem, ![A,X]: (subset(singleton(X),A) <=> member(X,A))).
fof(sets__member_subset_big_union, theorem, ![A,F]: (member(A,F) => subset(A,big_union(F)))).
fof(sets__big_union_least, theorem,
    ![B,F]: (![A]: (member(A,F) => subset(A,B)) => subset(big_union(F),B))).
fof(sets__big_union_power_set, theorem, ![A]: big_union(power_set(A)) = A).

% Foundation
fof(sets__foundation, axiom, ![A,X]: (member(X,A) => ?[Y]: (member(Y,A) & disjoint(Y,A)))).
fof(sets__not_member_of_itself, theorem, ![X]: ~ member(X,X)).

% ==================================================================================================
% Relations
% ==================================================================================================

% Pairs and products
fof(relations__pair_injective, axiom, ![U,V,X,Y]: (pair(X,Y) = pair(U,V) => (X = U & Y = V))).
fof(relations__product_def, definition,
    ![A,B,Z]: (member(Z,product(A,B)) <=> ?[X,Y]: (Z = pair(X,Y) & member(X,A) & member(Y,B)))).
fof(relations__relation_def, definition,
    ![R]: (relation(R) <=> ![Z]: (member(Z,R) => ?[X,Y]: Z = pair(X,Y)))).
fof(relations__related_def, definition, ![R,X,Y]: (related(R,X,Y) <=> member(pair(X,Y),R))).
fof(relations__related_product, theorem,
    ![A,B,X,Y]: (related(product(A,B),X,Y) <=> (member(X,A) & member(Y,B)))).
fof(relations__product_is_relation, theorem, ![A,B]: relation(product(A,B))).
fof(relations__related_subset, theorem,
    ![R,S,X,Y]: ((subset(R,S) & related(R,X,Y)) => related(S,X,Y))).
fof(relations__relation_inclusion, theorem,
    ![R,S]: ((relation(R) & ![X,Y]: (related(R,X,Y) => related(S,X,Y))) => subset(R,S))).
fof(relations__relation_equality, theorem,
    ![R,S]: ((relation(R) & relation(S) & ![X,Y]: (related(R,X,Y) <=> related(S,X,Y))) => R = S)).
fof(relations__related_intersection, theorem,
    ![R,S,X,Y]: (related(intersection(R,S),X,Y) <=> (related(R,X,Y) & related(S,X,Y)))).

% Converse, composition and identity; compose(S,R) is R followed by S
fof(relations__converse_is_relation, axiom, ![R]: relation(converse(R))).
fof(relations__converse_def, definition, ![R,X,Y]: (related(converse(R),X,Y) <=> related(R,Y,X))).
fof(relations__compose_is_relation, axiom, ![R,S]: relation(compose(S,R))).
fof(relations__compose_def, definition,
    ![R,S,X,Z]: (related(compose(S,R),X,Z) <=> ?[Y]: (related(R,X,Y) & related(S,Y,Z)))).
fof(relations__identity_is_relation, axiom, ![A]: relation(identity(A))).
fof(relations__identity_def, definition,
    ![A,X,Y]: (related(identity(A),X,Y) <=> (member(X,A) & X = Y))).
fof(relations__domain_def, definition, ![R,X]: (member(X,domain(R)) <=> ?[Y]: related(R,X,Y))).
fof(relations__range_def, definition, ![R,Y]: (member(Y,range(R)) <=> ?[X]: related(R,X,Y))).
fof(relations__converse_involution, theorem, ![R]: (relation(R) => converse(converse(R)) = R)).
fof(relations__converse_identity, theorem, ![A]: converse(identity(A)) = identity(A)).
fof(relations__converse_compose, theorem,
    ![R,S]: converse(compose(S,R)) = compose(converse(R),converse(S))).
fof(relations__compose_associates, theorem,
    ![R,S,T]: compose(compose(T,S),R) = compose(T,compose(S,R))).
fof(relations__domain_converse_subset, theorem, ![R]: subset(domain(converse(R)),range(R))).
fof(relations__domain_converse_superset, theorem, ![R]: subset(range(R),domain(converse(R)))).
fof(relations__domain_converse, theorem, ![R]: domain(converse(R)) = range(R)).
fof(relations__range_converse_subset, theorem, ![R]: subset(range(converse(R)),domain(R))).
fof(relations__range_converse, theorem, ![R]: range(converse(R)) = domain(R)).
fof(relations__domain_identity, theorem, ![A]: domain(identity(A)) = A).
fof(relations__range_identity, theorem, ![A]: range(identity(A)) = A).
fof(relations__domain_compose_subset, theorem, ![R,S]: subset(domain(compose(S,R)),domain(R))).
fof(relations__range_compose_subset, theorem, ![R,S]: subset(range(compose(S,R)),range(S))).
fof(relations__domain_compose, theorem,
    ![R,S]: (subset(range(R),domain(S)) => domain(compose(S,R)) = domain(R))).

% Images and preimages
fof(relations__image_def, definition,
    ![A,R,Y]: (member(Y,image(R,A)) <=> ?[X]: (member(X,A) & related(R,X,Y)))).
fof(relations__preimage_def, definition, ![B,R]: preimage(R,B) = image(converse(R),B)).
fof(relations__member_preimage, theorem,
    ![B,R,X]: (member(X,preimage(R,B)) <=> ?[Y]: (member(Y,B) & related(R,X,Y)))).
fof(relations__image_monotone, theorem, ![A,B,R]: (subset(A,B) => subset(image(R,A),image(R,B)))).
fof(relations__image_union_subset, theorem,
    ![A,B,R]: subset(image(R,union(A,B)),union(image(R,A),image(R,B)))).
fof(relations__image_union_superset, theorem,
    ![A,B,R]: subset(union(image(R,A),image(R,B)),image(R,union(A,B)))).
fof(relations__image_union, theorem, ![A,B,R]: image(R,union(A,B)) = union(image(R,A),image(R,B))).
fof(relations__image_intersection_subset, theorem,
    ![A,B,R]: subset(image(R,intersection(A,B)),intersection(image(R,A),image(R,B)))).
fof(relations__image_compose_subset, theorem,
    ![A,R,S]: subset(image(compose(S,R),A),image(S,image(R,A)))).
fof(relations__image_compose_superset, theorem,
    ![A,R,S]: subset(image(S,image(R,A)),image(compose(S,R),A))).
fof(relations__image_compose, theorem, ![A,R,S]: image(compose(S,R),A) = image(S,image(R,A))).
fof(relations__image_domain, theorem, ![R]: image(R,domain(R)) = range(R)).
fof(relations__preimage_union, theorem,
    ![A,B,R]: preimage(R,union(A,B)) = union(preimage(R,A),preimage(R,B))).
fof(relations__preimage_compose, theorem,
    ![A,R,S]: preimage(compose(S,R),A) = preimage(R,preimage(S,A))).
fof(relations__range_compose_image, theorem, ![R,S]: subset(range(compose(S,R)),image(S,range(R)))).
fof(relations__image_range_subset, theorem, ![R,S]: subset(image(S,range(R)),range(compose(S,R)))).
fof(relations__range_compose, theorem, ![R,S]: range(compose(S,R)) = image(S,range(R))).
fof(relations__preimage_range, theorem, ![R]: preimage(R,range(R)) = domain(R)).
fof(relations__domain_compose_preimage, theorem,
    ![R,S]: domain(compose(S,R)) = preimage(R,domain(S))).
fof(relations__image_compose_three, theorem,
    ![A,R,S,T]: image(compose(T,compose(S,R)),A) = image(T,image(S,image(R,A)))).
fof(relations__range_compose_three, theorem,
    ![R,S,T]: range(compose(T,compose(S,R))) = image(T,image(S,range(R)))).
fof(relations__domain_compose_own_converse, theorem,
    ![R]: domain(compose(converse(R),R)) = domain(R)).
fof(relations__preimage_compose_three, theorem,
    ![A,R,S,T]: preimage(compose(T,compose(S,R)),A) = preimage(R,preimage(S,preimage(T,A)))).
fof(relations__range_compose_onto, theorem,
    ![R,S]: (range(R) = domain(S) => range(compose(S,R)) = range(S))).
fof(relations__domain_compose_three, theorem,
    ![R,S,T]: domain(compose(T,compose(S,R))) = preimage(R,preimage(S,domain(T)))).

% Equivalence relations
fof(relations__reflexive_def, definition,
    ![A,R]: (reflexive(R,A) <=> ![X]: (member(X,A) => related(R,X,X)))).
fof(relations__symmetric_def, definition,
    ![R]: (symmetric(R) <=> ![X,Y]: (related(R,X,Y) => related(R,Y,X)))).
fof(relations__antisymmetric_def, definition,
    ![R]: (antisymmetric(R) <=> ![X,Y]: ((related(R,X,Y) & related(R,Y,X)) => X = Y))).
fof(relations__transitive_def, definition,
    ![R]: (transitive(R) <=> ![X,Y,Z]: ((related(R,X,Y) & related(R,Y,Z)) => related(R,X,Z)))).
fof(relations__equivalence_def, definition,
    ![A,R]:
      (equivalence(R,A)
       <=> (subset(R,product(A,A)) & reflexive(R,A) & symmetric(R) & transitive(R)))).
fof(relations__class_def, definition, ![R,X]: class(R,X) = image(R,singleton(X))).
fof(relations__transitive_iff_compose, theorem, ![R]: (transitive(R) <=> subset(compose(R,R),R))).
fof(relations__intersection_transitive, theorem,
    ![R,S]: ((transitive(R) & transitive(S)) => transitive(intersection(R,S)))).
fof(relations__intersection_symmetric, theorem,
    ![R,S]: ((symmetric(R) & symmetric(S)) => symmetric(intersection(R,S)))).
fof(relations__intersection_reflexive, theorem,
    ![A,R,S]: ((reflexive(R,A) & reflexive(S,A)) => reflexive(intersection(R,S),A))).
fof(relations__intersection_equivalence, theorem,
    ![A,R,S]: ((equivalence(R,A) & equivalence(S,A)) => equivalence(intersection(R,S),A))).
fof(relations__member_class, theorem, ![R,X,Y]: (member(Y,class(R,X)) <=> related(R,X,Y))).
fof(relations__related_class_subset, theorem,
    ![R,X,Y]: ((transitive(R) & related(R,X,Y)) => subset(class(R,Y),class(R,X)))).
fof(relations__related_same_class, theorem,
    ![A,R,X,Y]: ((equivalence(R,A) & related(R,X,Y)) => class(R,X) = class(R,Y))).
fof(relations__classes_equal_or_disjoint, theorem,
    ![A,R,X,Y]: (equivalence(R,A) => (class(R,X) = class(R,Y) | disjoint(class(R,X),class(R,Y))))).

% ==================================================================================================
% Functions
% ==================================================================================================

% Application and composition
fof(functions__function_def, definition,
    ![F]: (function(F) <=> (relation(F) & ![X,Y,Z]: ((related(F,X,Y) & related(F,X,Z)) => Y = Z)))).
fof(functions__apply_def, definition,
    ![F,X]: ((function(F) & member(X,domain(F))) => related(F,X,apply(F,X)))).
fof(functions__maps_def, definition,
    ![A,B,F]: (maps(F,A,B) <=> (function(F) & domain(F) = A & subset(range(F),B)))).
fof(functions__function_is_relation, theorem, ![F]: (function(F) => relation(F))).
fof(functions__related_iff_apply, theorem,
    ![F,X,Y]: (function(F) => (related(F,X,Y) <=> (member(X,domain(F)) & apply(F,X) = Y)))).
fof(functions__apply_in_range, theorem,
    ![F,X]: ((function(F) & member(X,domain(F))) => member(apply(F,X),range(F)))).
fof(functions__apply_in_codomain, theorem,
    ![A,B,F,X]: ((maps(F,A,B) & member(X,A)) => member(apply(F,X),B))).
fof(functions__function_equality, theorem,
    ![A,B,F,G]:
      ((maps(F,A,B) & maps(G,A,B) & ![X]: (member(X,A) => apply(F,X) = apply(G,X))) => F = G)).
fof(functions__identity_is_function, theorem, ![A]: function(identity(A))).
fof(functions__compose_is_function, theorem,
    ![F,G]: ((function(F) & function(G)) => function(compose(G,F)))).
fof(functions__compose_maps, theorem,
    ![A,B,C,F,G]: ((maps(F,A,B) & maps(G,B,C)) => maps(compose(G,F),A,C))).
fof(functions__apply_compose, theorem,
    ![A,B,C,F,G,X]:
      ((maps(F,A,B) & maps(G,B,C) & member(X,A)) => apply(compose(G,F),X) = apply(G,apply(F,X)))).
fof(functions__member_function_preimage, theorem,
    ![B,F,X]:
      (function(F) => (member(X,preimage(F,B)) <=> (member(X,domain(F)) & member(apply(F,X),B))))).
fof(functions__preimage_intersection_superset, theorem,
    ![A,B,F]:
      (function(F)
       => subset(intersection(preimage(F,A),preimage(F,B)),preimage(F,intersection(A,B))))).
fof(functions__preimage_intersection, theorem,
    ![A,B,F]:
      (function(F) => preimage(F,intersection(A,B)) = intersection(preimage(F,A),preimage(F,B)))).

% Injections and bijections
fof(functions__injective_def, definition,
    ![F]: (injective(F) <=> ![X,Y,Z]: ((related(F,X,Z) & related(F,Y,Z)) => X = Y))).
fof(functions__bijection_def, definition,
    ![A,B,F]: (bijection(F,A,B) <=> (function(F) & injective(F) & domain(F) = A & range(F) = B))).
fof(functions__equinumerous_def, definition,
    ![A,B]: (equinumerous(A,B) <=> ?[F]: bijection(F,A,B))).
fof(functions__injective_iff_converse_function, theorem,
    ![F]: (injective(F) <=> function(converse(F)))).
fof(functions__compose_injective, theorem,
    ![F,G]: ((injective(F) & injective(G)) => injective(compose(G,F)))).
fof(functions__identity_bijection, theorem, ![A]: bijection(identity(A),A,A)).
fof(functions__converse_bijection, theorem,
    ![A,B,F]: (bijection(F,A,B) => bijection(converse(F),B,A))).
fof(functions__compose_bijection, theorem,
    ![A,B,C,F,G]: ((bijection(F,A,B) & bijection(G,B,C)) => bijection(compose(G,F),A,C))).
fof(functions__equinumerous_symmetric, theorem, ![A,B]: (equinumerous(A,B) => equinumerous(B,A))).
fof(functions__equinumerous_transitive, theorem,
    ![A,B,C]: ((equinumerous(A,B) & equinumerous(B,C)) => equinumerous(A,C))).

% Cantor's theorem
fof(functions__diagonal_def, definition,
    ![F,X]: (member(X,diagonal(F)) <=> (member(X,domain(F)) & ~ member(X,apply(F,X))))).
fof(functions__diagonal_not_in_range, theorem,
    ![F]: (function(F) => ~ member(diagonal(F),range(F)))).
fof(functions__cantor, theorem, ![A]: ~ equinumerous(A,power_set(A))).

% ==================================================================================================
% Partial orders
% ==================================================================================================

% A structure P has a carrier and an ordering
fof(orders__leq_def, definition, ![P,X,Y]: (leq(P,X,Y) <=> related(ordering(P),X,Y))).
fof(orders__poset_def, definition,
    ![P]:
      (poset(P)
       <=> (subset(ordering(P),product(carrier(P),carrier(P)))
            & reflexive(ordering(P),carrier(P))
            & antisymmetric(ordering(P))
            & transitive(ordering(P))))).
fof(orders__leq_in_carrier, theorem,
    ![P,X,Y]: ((poset(P) & leq(P,X,Y)) => (member(X,carrier(P)) & member(Y,carrier(P))))).
fof(orders__leq_reflexive, theorem, ![P,X]: ((poset(P) & member(X,carrier(P))) => leq(P,X,X))).
fof(orders__leq_antisymmetric, theorem, ![P,X,Y]: ((poset(P) & leq(P,X,Y) & leq(P,Y,X)) => X = Y)).
fof(orders__leq_transitive, theorem,
    ![P,X,Y,Z]: ((poset(P) & leq(P,X,Y) & leq(P,Y,Z)) => leq(P,X,Z))).

% Bounds
fof(orders__upper_bound_def, definition,
    ![A,P,U]: (upper_bound(P,A,U) <=> (member(U,carrier(P)) & ![X]: (member(X,A) => leq(P,X,U))))).
fof(orders__lower_bound_def, definition,
    ![A,P,U]: (lower_bound(P,A,U) <=> (member(U,carrier(P)) & ![X]: (member(X,A) => leq(P,U,X))))).
fof(orders__supremum_def, definition,
    ![A,P,S]:
      (supremum(P,A,S) <=> (upper_bound(P,A,S) & ![U]: (upper_bound(P,A,U) => leq(P,S,U))))).
fof(orders__infimum_def, definition,
    ![A,I,P]: (infimum(P,A,I) <=> (lower_bound(P,A,I) & ![U]: (lower_bound(P,A,U) => leq(P,U,I))))).
fof(orders__infimum_of_upper_bounds, theorem,
    ![A,B,I,P]:
      ((poset(P)
        & subset(A,carrier(P))
        & ![U]: (member(U,B) <=> upper_bound(P,A,U))
        & infimum(P,B,I))
       => supremum(P,A,I))).

% Monotone maps and the Knaster-Tarski theorem
fof(orders__monotone_def, definition,
    ![F,P]:
      (monotone(P,F)
       <=> (maps(F,carrier(P),carrier(P)) & ![X,Y]: (leq(P,X,Y) => leq(P,apply(F,X),apply(F,Y)))))).
fof(orders__complete_def, definition,
    ![P]: (complete(P) <=> (poset(P) & ![A]: (subset(A,carrier(P)) => ?[I]: infimum(P,A,I))))).
fof(orders__prefixed_points_def, definition,
    ![F,P,X]: (member(X,prefixed_points(P,F)) <=> (member(X,carrier(P)) & leq(P,apply(F,X),X)))).
fof(orders__compose_monotone_maps, theorem,
    ![F,G,P]: ((poset(P) & monotone(P,F) & monotone(P,G)) => monotone(P,compose(G,F)))).
fof(orders__prefixed_points_closed, theorem,
    ![F,P,X]:
      ((poset(P) & monotone(P,F) & member(X,prefixed_points(P,F)))
       => member(apply(F,X),prefixed_points(P,F)))).
fof(orders__prefixed_lower_bound_closed, theorem,
    ![F,P,X]:
      ((poset(P) & monotone(P,F) & lower_bound(P,prefixed_points(P,F),X))
       => lower_bound(P,prefixed_points(P,F),apply(F,X)))).
fof(orders__infimum_is_fixed, theorem,
    ![F,I,P]: ((poset(P) & monotone(P,F) & infimum(P,prefixed_points(P,F),I)) => apply(F,I) = I)).
fof(orders__prefixed_points_subset, theorem, ![F,P]: subset(prefixed_points(P,F),carrier(P))).
fof(orders__knaster_tarski, theorem,
    ![F,P]: ((complete(P) & monotone(P,F)) => ?[X]: (member(X,carrier(P)) & apply(F,X) = X))).

% ==================================================================================================
% Lattices
% ==================================================================================================

% Posets in which any two elements have a join and a meet
fof(lattices__is_join_def, definition,
    ![J,L,X,Y]:
      (is_join(L,X,Y,J)
       <=> (member(J,carrier(L))
            & leq(L,X,J)
            & leq(L,Y,J)
            & ![Z]: ((leq(L,X,Z) & leq(L,Y,Z)) => leq(L,J,Z))))).
fof(lattices__is_meet_def, definition,
    ![L,M,X,Y]:
      (is_meet(L,X,Y,M)
       <=> (member(M,carrier(L))
            & leq(L,M,X)
            & leq(L,M,Y)
            & ![Z]: ((leq(L,Z,X) & leq(L,Z,Y)) => leq(L,Z,M))))).
fof(lattices__lattice_def, definition,
    ![L]:
      (lattice(L)
       <=> (poset(L)
            & ![X,Y]:
                ((member(X,carrier(L)) & member(Y,carrier(L)))
                 => (?[J]: is_join(L,X,Y,J) & ?[M]: is_meet(L,X,Y,M)))))).
fof(lattices__join_def, definition,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L))) => is_join(L,X,Y,join(L,X,Y)))).
fof(lattices__meet_def, definition,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L))) => is_meet(L,X,Y,meet(L,X,Y)))).
fof(lattices__lattice_is_poset, theorem, ![L]: (lattice(L) => poset(L))).
fof(lattices__join_closed, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => member(join(L,X,Y),carrier(L)))).
fof(lattices__meet_closed, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => member(meet(L,X,Y),carrier(L)))).
fof(lattices__join_upper, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => (leq(L,X,join(L,X,Y)) & leq(L,Y,join(L,X,Y))))).
fof(lattices__meet_lower, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => (leq(L,meet(L,X,Y),X) & leq(L,meet(L,X,Y),Y)))).
fof(lattices__bounded_pair, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => ?[U,V]: (leq(L,U,X) & leq(L,U,Y) & leq(L,X,V) & leq(L,Y,V)))).
fof(lattices__join_least, theorem,
    ![L,X,Y,Z]: ((lattice(L) & leq(L,X,Z) & leq(L,Y,Z)) => leq(L,join(L,X,Y),Z))).
fof(lattices__meet_greatest, theorem,
    ![L,X,Y,Z]: ((lattice(L) & leq(L,Z,X) & leq(L,Z,Y)) => leq(L,Z,meet(L,X,Y)))).
fof(lattices__join_commutes, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L))) => join(L,X,Y) = join(L,Y,X))).
fof(lattices__meet_commutes, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L))) => meet(L,X,Y) = meet(L,Y,X))).
fof(lattices__leq_iff_join, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => (leq(L,X,Y) <=> join(L,X,Y) = Y))).
fof(lattices__leq_iff_meet, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => (leq(L,X,Y) <=> meet(L,X,Y) = X))).
fof(lattices__meet_absorbs_join, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L))) => meet(L,X,join(L,X,Y)) = X)).
fof(lattices__join_leq_iff, theorem,
    ![L,X,Y,Z]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)) & member(Z,carrier(L)))
       => (leq(L,join(L,X,Y),Z) <=> (leq(L,X,Z) & leq(L,Y,Z))))).
fof(lattices__leq_meet_iff, theorem,
    ![L,X,Y,Z]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)) & member(Z,carrier(L)))
       => (leq(L,Z,meet(L,X,Y)) <=> (leq(L,Z,X) & leq(L,Z,Y))))).
fof(lattices__join_associates, theorem,
    ![L,X,Y,Z]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)) & member(Z,carrier(L)))
       => join(L,join(L,X,Y),Z) = join(L,X,join(L,Y,Z)))).
fof(lattices__meet_associates, theorem,
    ![L,X,Y,Z]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)) & member(Z,carrier(L)))
       => meet(L,meet(L,X,Y),Z) = meet(L,X,meet(L,Y,Z)))).
fof(lattices__join_is_supremum, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => supremum(L,union(singleton(X),singleton(Y)),join(L,X,Y)))).
fof(lattices__meet_is_infimum, theorem,
    ![L,X,Y]:
      ((lattice(L) & member(X,carrier(L)) & member(Y,carrier(L)))
       => infimum(L,union(singleton(X),singleton(Y)),meet(L,X,Y)))).
fof(lattices__supremum_union, theorem,
    ![A,B,L,S,T]:
      ((lattice(L) & supremum(L,A,S) & supremum(L,B,T)) => supremum(L,union(A,B),join(L,S,T)))).
fof(lattices__prefixed_points_meet, theorem,
    ![F,L,X,Y]:
      ((lattice(L)
        & monotone(L,F)
        & member(X,prefixed_points(L,F))
        & member(Y,prefixed_points(L,F)))
       => member(meet(L,X,Y),prefixed_points(L,F)))).

% Distributive lattices
fof(lattices__distributive_def, definition,
    ![L]:
      (distributive(L)
       <=> (lattice(L)
            & ![X,Y,Z]:
                ((member(X,carrier(L)) & member(Y,carrier(L)) & member(Z,carrier(L)))
                 => meet(L,X,join(L,Y,Z)) = join(L,meet(L,X,Y),meet(L,X,Z)))))).
fof(lattices__distributive_is_lattice, theorem, ![L]: (distributive(L) => lattice(L))).
fof(lattices__distributive_cancels, theorem,
    ![L,X,Y,Z]:
      ((distributive(L)
        & member(X,carrier(L))
        & member(Y,carrier(L))
        & member(Z,carrier(L))
        & meet(L,X,Y) = meet(L,X,Z)
        & join(L,X,Y) = join(L,X,Z))
       => Y = Z)).

% ==================================================================================================
% Groups
% ==================================================================================================

% A left unit and left inverses suffice
fof(groups__semigroup_def, definition,
    ![G]:
      (semigroup(G)
       <=> (![X,Y]:
              ((member(X,carrier(G)) & member(Y,carrier(G))) => member(times(G,X,Y),carrier(G)))
            & ![X,Y,Z]:
                ((member(X,carrier(G)) & member(Y,carrier(G)) & member(Z,carrier(G)))
                 => times(G,times(G,X,Y),Z) = times(G,X,times(G,Y,Z)))))).
fof(groups__group_def, definition,
    ![G]:
      (group(G)
       <=> (semigroup(G)
            & member(unit(G),carrier(G))
            & ![X]:
                (member(X,carrier(G))
                 => (member(inverse(G,X),carrier(G))
                     & times(G,unit(G),X) = X
                     & times(G,inverse(G,X),X) = unit(G)))))).
fof(groups__times_closed, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => member(times(G,X,Y),carrier(G)))).
fof(groups__unit_closed, theorem, ![G]: (group(G) => member(unit(G),carrier(G)))).
fof(groups__inverse_closed, theorem,
    ![G,X]: ((group(G) & member(X,carrier(G))) => member(inverse(G,X),carrier(G)))).
fof(groups__times_associates, theorem,
    ![G,X,Y,Z]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)) & member(Z,carrier(G)))
       => times(G,times(G,X,Y),Z) = times(G,X,times(G,Y,Z)))).
fof(groups__left_unit, theorem,
    ![G,X]: ((group(G) & member(X,carrier(G))) => times(G,unit(G),X) = X)).
fof(groups__left_inverse, theorem,
    ![G,X]: ((group(G) & member(X,carrier(G))) => times(G,inverse(G,X),X) = unit(G))).
fof(groups__inverse_times_cancels, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => times(G,inverse(G,X),times(G,X,Y)) = Y)).
fof(groups__left_cancellation, theorem,
    ![G,X,Y,Z]:
      ((group(G)
        & member(X,carrier(G))
        & member(Y,carrier(G))
        & member(Z,carrier(G))
        & times(G,X,Y) = times(G,X,Z))
       => Y = Z)).
fof(groups__right_unit, theorem,
    ![G,X]: ((group(G) & member(X,carrier(G))) => times(G,X,unit(G)) = X)).
fof(groups__inverse_involution, theorem,
    ![G,X]: ((group(G) & member(X,carrier(G))) => inverse(G,inverse(G,X)) = X)).
fof(groups__right_inverse, theorem,
    ![G,X]: ((group(G) & member(X,carrier(G))) => times(G,X,inverse(G,X)) = unit(G))).
fof(groups__times_inverse_cancels, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => times(G,X,times(G,inverse(G,X),Y)) = Y)).
fof(groups__quotient_cancels, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => times(G,times(G,X,Y),inverse(G,Y)) = X)).
fof(groups__right_cancellation, theorem,
    ![G,X,Y,Z]:
      ((group(G)
        & member(X,carrier(G))
        & member(Y,carrier(G))
        & member(Z,carrier(G))
        & times(G,Y,X) = times(G,Z,X))
       => Y = Z)).
fof(groups__idempotent_is_unit, theorem,
    ![G,X]: ((group(G) & member(X,carrier(G)) & times(G,X,X) = X) => X = unit(G))).
fof(groups__inverse_unique, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)) & times(G,X,Y) = unit(G))
       => Y = inverse(G,X))).
fof(groups__inverse_unit, theorem, ![G]: (group(G) => inverse(G,unit(G)) = unit(G))).
fof(groups__inverse_of_product, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => inverse(G,times(G,X,Y)) = times(G,inverse(G,Y),inverse(G,X)))).
fof(groups__inverse_of_quotient, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => inverse(G,times(G,X,inverse(G,Y))) = times(G,Y,inverse(G,X)))).
fof(groups__quotient_unit_iff, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => (times(G,X,inverse(G,Y)) = unit(G) <=> X = Y))).
fof(groups__left_division, theorem,
    ![A,B,G]:
      ((group(G) & member(A,carrier(G)) & member(B,carrier(G)))
       => ?[X]: (member(X,carrier(G)) & times(G,A,X) = B))).
fof(groups__right_division, theorem,
    ![A,B,G]:
      ((group(G) & member(A,carrier(G)) & member(B,carrier(G)))
       => ?[X]: (member(X,carrier(G)) & times(G,X,A) = B))).
fof(groups__two_sided_division, theorem,
    ![A,B,C,G]:
      ((group(G) & member(A,carrier(G)) & member(B,carrier(G)) & member(C,carrier(G)))
       => ?[X]: (member(X,carrier(G)) & times(G,A,times(G,X,B)) = C))).

% Conjugates, commutators and abelian groups
fof(groups__conjugate_def, definition,
    ![A,G,X]: conjugate(G,A,X) = times(G,A,times(G,X,inverse(G,A)))).
fof(groups__commutator_def, definition,
    ![G,X,Y]: commutator(G,X,Y) = times(G,times(G,X,Y),inverse(G,times(G,Y,X)))).
fof(groups__abelian_def, definition,
    ![G]:
      (abelian(G)
       <=> (group(G)
            & ![X,Y]:
                ((member(X,carrier(G)) & member(Y,carrier(G))) => times(G,X,Y) = times(G,Y,X))))).
fof(groups__conjugate_closed, theorem,
    ![A,G,X]:
      ((group(G) & member(A,carrier(G)) & member(X,carrier(G)))
       => member(conjugate(G,A,X),carrier(G)))).
fof(groups__commutator_closed, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => member(commutator(G,X,Y),carrier(G)))).
fof(groups__abelian_is_group, theorem, ![G]: (abelian(G) => group(G))).
fof(groups__conjugate_unit, theorem,
    ![A,G]: ((group(G) & member(A,carrier(G))) => conjugate(G,A,unit(G)) = unit(G))).
fof(groups__conjugate_times, theorem,
    ![A,G,X,Y]:
      ((group(G) & member(A,carrier(G)) & member(X,carrier(G)) & member(Y,carrier(G)))
       => conjugate(G,A,times(G,X,Y)) = times(G,conjugate(G,A,X),conjugate(G,A,Y)))).
fof(groups__conjugate_inverse, theorem,
    ![A,G,X]:
      ((group(G) & member(A,carrier(G)) & member(X,carrier(G)))
       => conjugate(G,A,inverse(G,X)) = inverse(G,conjugate(G,A,X)))).
fof(groups__conjugate_twice, theorem,
    ![A,B,G,X]:
      ((group(G) & member(A,carrier(G)) & member(B,carrier(G)) & member(X,carrier(G)))
       => conjugate(G,A,conjugate(G,B,X)) = conjugate(G,times(G,A,B),X))).
fof(groups__conjugate_quotient, theorem,
    ![A,G,X,Y]:
      ((group(G) & member(A,carrier(G)) & member(X,carrier(G)) & member(Y,carrier(G)))
       => conjugate(G,A,times(G,X,inverse(G,Y)))
            = times(G,conjugate(G,A,X),inverse(G,conjugate(G,A,Y))))).
fof(groups__commutator_unit_iff, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,carrier(G)) & member(Y,carrier(G)))
       => (commutator(G,X,Y) = unit(G) <=> times(G,X,Y) = times(G,Y,X)))).
fof(groups__abelian_interchange, theorem,
    ![G,W,X,Y,Z]:
      ((abelian(G)
        & member(X,carrier(G))
        & member(Y,carrier(G))
        & member(Z,carrier(G))
        & member(W,carrier(G)))
       => times(G,times(G,X,Y),times(G,Z,W)) = times(G,times(G,X,Z),times(G,Y,W)))).

% ==================================================================================================
% Subgroups
% ==================================================================================================
fof(subgroups__subgroup_def, definition,
    ![G,H]:
      (subgroup(H,G)
       <=> (group(G)
            & subset(H,carrier(G))
            & member(unit(G),H)
            & ![X,Y]: ((member(X,H) & member(Y,H)) => member(times(G,X,Y),H))
            & ![X]: (member(X,H) => member(inverse(G,X),H))))).
fof(subgroups__normal_def, definition,
    ![G,H]:
      (normal(H,G)
       <=> (subgroup(H,G)
            & ![A,X]: ((member(A,carrier(G)) & member(X,H)) => member(conjugate(G,A,X),H))))).
fof(subgroups__subgroup_of_group, theorem, ![G,H]: (subgroup(H,G) => group(G))).
fof(subgroups__subgroup_member, theorem,
    ![G,H,X]: ((subgroup(H,G) & member(X,H)) => member(X,carrier(G)))).
fof(subgroups__subgroup_cancels, theorem,
    ![G,H,X,Y]:
      ((subgroup(H,G) & member(X,H) & member(Y,carrier(G)) & member(times(G,X,Y),H))
       => member(Y,H))).
fof(subgroups__subgroup_test, theorem,
    ![G,H]:
      ((group(G)
        & subset(H,carrier(G))
        & member(unit(G),H)
        & ![X,Y]: ((member(X,H) & member(Y,H)) => member(times(G,X,inverse(G,Y)),H)))
       => subgroup(H,G))).
fof(subgroups__normal_swaps, theorem,
    ![G,H,X,Y]:
      ((normal(H,G) & member(X,carrier(G)) & member(Y,carrier(G)) & member(times(G,X,Y),H))
       => member(times(G,Y,X),H))).
fof(subgroups__normal_commutator, theorem,
    ![A,G,H,X]:
      ((normal(H,G) & member(A,carrier(G)) & member(X,H)) => member(commutator(G,A,X),H))).
fof(subgroups__union_of_subgroups, theorem,
    ![G,H,K]:
      ((subgroup(H,G) & subgroup(K,G) & subgroup(union(H,K),G)) => (subset(H,K) | subset(K,H)))).

% Centralizers, and congruence modulo a subgroup
fof(subgroups__centralizer_def, definition,
    ![A,G,X]:
      (member(X,centralizer(G,A)) <=> (member(X,carrier(G)) & times(G,X,A) = times(G,A,X)))).
fof(subgroups__congruent_def, definition,
    ![G,H,X,Y]:
      (congruent(G,H,X,Y)
       <=> (member(X,carrier(G)) & member(Y,carrier(G)) & member(times(G,X,inverse(G,Y)),H)))).
fof(subgroups__centralizer_inverse, theorem,
    ![A,G,X]:
      ((group(G) & member(A,carrier(G)) & member(X,centralizer(G,A)))
       => member(inverse(G,X),centralizer(G,A)))).
fof(subgroups__congruent_transitive, theorem,
    ![G,H,X,Y,Z]:
      ((subgroup(H,G) & congruent(G,H,X,Y) & congruent(G,H,Y,Z)) => congruent(G,H,X,Z))).
fof(subgroups__congruent_times_right, theorem,
    ![G,H,X,Y,Z]:
      ((subgroup(H,G) & congruent(G,H,X,Y) & member(Z,carrier(G)))
       => congruent(G,H,times(G,X,Z),times(G,Y,Z)))).
fof(subgroups__congruent_times_left, theorem,
    ![G,H,X,Y,Z]:
      ((normal(H,G) & congruent(G,H,X,Y) & member(Z,carrier(G)))
       => congruent(G,H,times(G,Z,X),times(G,Z,Y)))).
fof(subgroups__congruent_times, theorem,
    ![G,H,U,V,X,Y]:
      ((normal(H,G) & congruent(G,H,X,Y) & congruent(G,H,U,V))
       => congruent(G,H,times(G,X,U),times(G,Y,V)))).

% The center and products of subgroups
fof(subgroups__center_def, definition,
    ![G,X]:
      (member(X,center(G))
       <=> (member(X,carrier(G)) & ![A]: (member(A,carrier(G)) => times(G,X,A) = times(G,A,X))))).
fof(subgroups__set_product_def, definition,
    ![G,H,K,Z]:
      (member(Z,set_product(G,H,K)) <=> ?[X,Y]: (member(X,H) & member(Y,K) & Z = times(G,X,Y)))).
fof(subgroups__center_times, theorem,
    ![G,X,Y]:
      ((group(G) & member(X,center(G)) & member(Y,center(G))) => member(times(G,X,Y),center(G)))).
fof(subgroups__center_inverse, theorem,
    ![G,X]: ((group(G) & member(X,center(G))) => member(inverse(G,X),center(G)))).
fof(subgroups__center_subgroup, theorem, ![G]: (group(G) => subgroup(center(G),G))).
fof(subgroups__center_normal, theorem, ![G]: (group(G) => normal(center(G),G))).
fof(subgroups__normal_product_swaps, theorem,
    ![G,H,K]: ((normal(H,G) & subgroup(K,G)) => subset(set_product(G,K,H),set_product(G,H,K)))).
fof(subgroups__dedekind_law, theorem,
    ![G,H,K,M]:
      ((subgroup(H,G) & subgroup(K,G) & subgroup(M,G) & subset(H,M))
       => subset(intersection(set_product(G,H,K),M),set_product(G,H,intersection(K,M))))).
fof(subgroups__commutator_in_both, theorem,
    ![G,H,K,X,Y]:
      ((normal(H,G) & normal(K,G) & member(X,H) & member(Y,K))
       => member(commutator(G,X,Y),intersection(H,K)))).
fof(subgroups__normal_subgroups_commute, theorem,
    ![G,H,K,X,Y]:
      ((normal(H,G)
        & normal(K,G)
        & intersection(H,K) = singleton(unit(G))
        & member(X,H)
        & member(Y,K))
       => times(G,X,Y) = times(G,Y,X))).

% ==================================================================================================
% Homomorphisms
% ==================================================================================================
fof(homomorphisms__homomorphism_def, definition,
    ![F,G,H]:
      (homomorphism(F,G,H)
       <=> (group(G)
            & group(H)
            & maps(F,carrier(G),carrier(H))
            & ![X,Y]:
                ((member(X,carrier(G)) & member(Y,carrier(G)))
                 => apply(F,times(G,X,Y)) = times(H,apply(F,X),apply(F,Y)))))).
fof(homomorphisms__kernel_def, definition,
    ![F,G,H,X]: (member(X,kernel(F,G,H)) <=> (member(X,carrier(G)) & apply(F,X) = unit(H)))).
fof(homomorphisms__between_groups, theorem,
    ![F,G,H]: (homomorphism(F,G,H) => (group(G) & group(H)))).
fof(homomorphisms__value_closed, theorem,
    ![F,G,H,X]: ((homomorphism(F,G,H) & member(X,carrier(G))) => member(apply(F,X),carrier(H)))).
fof(homomorphisms__preserves_times, theorem,
    ![F,G,H,X,Y]:
      ((homomorphism(F,G,H) & member(X,carrier(G)) & member(Y,carrier(G)))
       => apply(F,times(G,X,Y)) = times(H,apply(F,X),apply(F,Y)))).
fof(homomorphisms__preserves_unit, theorem,
    ![F,G,H]: (homomorphism(F,G,H) => apply(F,unit(G)) = unit(H))).
fof(homomorphisms__preserves_inverse, theorem,
    ![F,G,H,X]:
      ((homomorphism(F,G,H) & member(X,carrier(G)))
       => apply(F,inverse(G,X)) = inverse(H,apply(F,X)))).
fof(homomorphisms__preserves_quotient, theorem,
    ![F,G,H,X,Y]:
      ((homomorphism(F,G,H) & member(X,carrier(G)) & member(Y,carrier(G)))
       => apply(F,times(G,X,inverse(G,Y))) = times(H,apply(F,X),inverse(H,apply(F,Y))))).
fof(homomorphisms__preserves_conjugate, theorem,
    ![A,F,G,H,X]:
      ((homomorphism(F,G,H) & member(A,carrier(G)) & member(X,carrier(G)))
       => apply(F,conjugate(G,A,X)) = conjugate(H,apply(F,A),apply(F,X)))).
fof(homomorphisms__preserves_commutator, theorem,
    ![F,G,H,X,Y]:
      ((homomorphism(F,G,H) & member(X,carrier(G)) & member(Y,carrier(G)))
       => apply(F,commutator(G,X,Y)) = commutator(H,apply(F,X),apply(F,Y)))).
fof(homomorphisms__compose_homomorphism, theorem,
    ![E,F,G,H,K]: ((homomorphism(E,G,H) & homomorphism(F,H,K)) => homomorphism(compose(F,E),G,K))).
fof(homomorphisms__onto_abelian, theorem,
    ![F,G,H]:
      ((homomorphism(F,G,H)
        & abelian(G)
        & ![Y]: (member(Y,carrier(H)) => ?[X]: (member(X,carrier(G)) & apply(F,X) = Y)))
       => abelian(H))).
fof(homomorphisms__member_preimage_iff, theorem,
    ![F,G,H,K,X]:
      (homomorphism(F,G,H)
       => (member(X,preimage(F,K)) <=> (member(X,carrier(G)) & member(apply(F,X),K))))).
fof(homomorphisms__preimage_subgroup, theorem,
    ![F,G,H,K]: ((homomorphism(F,G,H) & subgroup(K,H)) => subgroup(preimage(F,K),G))).
fof(homomorphisms__preimage_normal, theorem,
    ![F,G,H,K]: ((homomorphism(F,G,H) & normal(K,H)) => normal(preimage(F,K),G))).
fof(homomorphisms__member_image_iff, theorem,
    ![F,G,H,K,Y]:
      (homomorphism(F,G,H)
       => (member(Y,image(F,K)) <=> ?[X]: (member(X,K) & member(X,carrier(G)) & apply(F,X) = Y)))).
fof(homomorphisms__image_times, theorem,
    ![F,G,H,K,X,Y]:
      ((homomorphism(F,G,H) & subgroup(K,G) & member(X,image(F,K)) & member(Y,image(F,K)))
       => member(times(H,X,Y),image(F,K)))).
fof(homomorphisms__image_inverse, theorem,
    ![F,G,H,K,X]:
      ((homomorphism(F,G,H) & subgroup(K,G) & member(X,image(F,K)))
       => member(inverse(H,X),image(F,K)))).
fof(homomorphisms__image_subgroup, theorem,
    ![F,G,H,K]: ((homomorphism(F,G,H) & subgroup(K,G)) => subgroup(image(F,K),H))).
fof(homomorphisms__image_conjugate, theorem,
    ![A,F,G,H,K,X]:
      ((homomorphism(F,G,H) & normal(K,G) & member(A,image(F,carrier(G))) & member(X,image(F,K)))
       => member(conjugate(H,A,X),image(F,K)))).

% Kernels
fof(homomorphisms__kernel_times, theorem,
    ![F,G,H,X,Y]:
      ((homomorphism(F,G,H) & member(X,kernel(F,G,H)) & member(Y,kernel(F,G,H)))
       => member(times(G,X,Y),kernel(F,G,H)))).
fof(homomorphisms__kernel_inverse, theorem,
    ![F,G,H,X]:
      ((homomorphism(F,G,H) & member(X,kernel(F,G,H))) => member(inverse(G,X),kernel(F,G,H)))).
fof(homomorphisms__kernel_subgroup, theorem,
    ![F,G,H]: (homomorphism(F,G,H) => subgroup(kernel(F,G,H),G))).
fof(homomorphisms__kernel_normal, theorem,
    ![F,G,H]: (homomorphism(F,G,H) => normal(kernel(F,G,H),G))).
fof(homomorphisms__same_value_iff_congruent, theorem,
    ![F,G,H,X,Y]:
      ((homomorphism(F,G,H) & member(X,carrier(G)) & member(Y,carrier(G)))
       => (apply(F,X) = apply(F,Y) <=> congruent(G,kernel(F,G,H),X,Y)))).
fof(homomorphisms__trivial_kernel_cancels, theorem,
    ![F,G,H,X,Y]:
      ((homomorphism(F,G,H)
        & kernel(F,G,H) = singleton(unit(G))
        & member(X,carrier(G))
        & member(Y,carrier(G))
        & apply(F,X) = apply(F,Y))
       => X = Y)).
fof(homomorphisms__commutator_in_kernel, theorem,
    ![F,G,H,X,Y]:
      ((homomorphism(F,G,H) & abelian(H) & member(X,carrier(G)) & member(Y,carrier(G)))
       => member(commutator(G,X,Y),kernel(F,G,H)))).
