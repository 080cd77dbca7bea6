<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Finds and scores the products of a query's plan, in the site's database or on a cluster. A Set is products with
 * their scores, in a form that only its scorer reads. Every method may throw an IndexFailure.
 *
 * @template Set of array<mixed>
 *
 * @internal
 */
interface Scorer {
	/** @return Set The products that fill every slot, each with so many points more. */
	public function of( QueryPlan $plan, int $bonus = 0 ): array;

	/** @return list<Set> The products that fill each slot. */
	public function of_slots( QueryPlan $plan ): array;

	/**
	 * @param Set $set
	 * @return Set With points for words that stand beside each other as in the plan.
	 */
	public function with_closeness( array $set, QueryPlan $plan ): array;

	/**
	 * @param list<int> $ids
	 * @return Set
	 */
	public function named( array $ids, int $points ): array;

	/**
	 * @param array<int, int> $products By ID.
	 * @return array<int, int> Those that are in the category that is searched.
	 */
	public function within( array $products ): array;

	/**
	 * @param Set $a
	 * @param Set $b
	 * @return Set The products of both, with the sum of their scores.
	 */
	public function both( array $a, array $b ): array;

	/**
	 * @param Set $first
	 * @param Set $second
	 * @return Set The products of either. One that is in both has its score from the first.
	 */
	public function either( array $first, array $second ): array;

	/**
	 * @param Set       $set
	 * @param list<int> $ids They get the points, and join the set if they were not in it.
	 * @return Set
	 */
	public function raised( array $set, array $ids, int $points ): array;

	/** @param Set $set It need not count past 100. */
	public function count( array $set ): int;

	/** @param Set $set */
	public function highest( array $set ): int;

	/**
	 * @param Set          $set   Not empty.
	 * @param list<string> $terms Of words.
	 * @return list<string> Those that its best product has.
	 */
	public function words_of_best( array $set, array $terms ): array;
}
