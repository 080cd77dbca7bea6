<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\SubjectWithBlocks;
use WP_REST_Request;

/**
 * E-mails to shoppers who wait for a sold-out product.
 *
 * @internal
 */
final class StockAlertsSubject implements SubjectWithBlocks {
	public readonly Alerts $alerts;
	public readonly AlertPage $page;
	private readonly AlertOffer $offer;
	private readonly AlertForm $form;
	private readonly AlertJobs $jobs;
	private readonly SignUp $sign_up;

	public function __construct(
		ProductSubject $product,
		VariationsSubject $variations,
		IndexingSubject $indexing,
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {
		$this->alerts = new Alerts();
		$sender       = new AlertSender( $this->alerts, new Restocks( $variations->tables, $indexing->changes ) );

		$this->offer   = new AlertOffer( $variations->tables, $settings->values );
		$this->form    = new AlertForm( $this->offer, $product->forms );
		$this->jobs    = new AlertJobs( $this->alerts, $sender, $settings->values );
		$this->sign_up = new SignUp( $this->alerts, $this->offer, $this->jobs );
		$this->page    = new AlertPage( $this->alerts, $this->sign_up, $this->form, $this->jobs );
	}

	public function register(): void {
		$this->jobs->register();
		$this->page->register();
		( new AlertPrivacy( $this->alerts ) )->register();
		( new DemandScreen( $this->alerts, $this->offer ) )->register();
		$this->access->routes->add(
			'/stock-alerts',
			fn( WP_REST_Request $request ) => $this->sign_up->take( $request->get_params() ),
			method: 'POST'
		);
		add_filter( 'woocommerce_email_classes', [ AlertEmails::class, 'add_to' ] );
	}

	public function blocks(): array {
		return [
			'stock-alert' => [
				'form'   => $this->form,
				'loader' => $this->assets->loader,
			],
		];
	}
}
