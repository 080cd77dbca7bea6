<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Pricing\PricingSubject;
use Vitrin\Storage\Table;
use Vitrin\Wiring\Subject;

/**
 * Keeps a document of every product, and the outputs that are made from them, up to date.
 *
 * @internal
 */
final class IndexingSubject implements Subject {
	public readonly DocumentTable $table;
	public readonly DocumentReader $documents;
	public readonly DocumentMaker $maker;
	public readonly IndexState $state;
	public readonly SaleTimes $sale_times;
	public readonly ChangeFeed $changes;
	public readonly Indexer $indexer;
	public readonly IndexJobs $jobs;
	public readonly IndexStatus $status;

	/** @var list<Table> */
	public readonly array $tables;

	public function __construct( TextOutput $text, SetsOutput $sets, RemoteOutput $remote, PricingSubject $pricing ) {
		$this->table      = new DocumentTable();
		$this->tables     = [ $this->table->table, $sets->table(), $text->table() ];
		$this->state      = new IndexState();
		$this->sale_times = new SaleTimes( $this->table );
		$this->maker      = new DocumentMaker( $pricing->prices, $pricing->reductions, $pricing->history );

		$writer          = new DocumentWriter( $this->table, $text, $this->sale_times, $this->maker );
		$this->changes   = new ChangeFeed( $this->table, $writer, $this->state );
		$this->indexer   = new Indexer( $this->table, $writer, $this->state, $this->sale_times, $text, $sets, $remote );
		$this->jobs      = new IndexJobs( $this->indexer, $this->state, $this->tables );
		$this->status    = new IndexStatus( $this->state, $this->indexer, $this->jobs );
		$this->documents = new DocumentReader( $this->table, $this->state, $this->changes, $this->jobs, $this->maker );
	}

	public function register(): void {
		$this->changes->register();
		$this->sale_times->register();
		$this->jobs->register();
		( new IndexRoute( $this->status ) )->register();
	}
}
