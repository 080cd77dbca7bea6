<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * A product's reviews, and the form for writing one.
 *
 * @internal
 */
final class ReviewsSubject implements SubjectWithBlocks {
	public readonly ReviewSubmission $submission;
	private readonly PhotoRules $rules;
	private readonly RepeatedReviews $repeats;
	private readonly ReviewsRenderer $renderer;

	public function __construct( AssetsSubject $assets, SettingsSubject $settings ) {
		$this->rules = new PhotoRules( $settings->values );
		$form        = new ReviewForm( $this->rules );

		$this->submission = new ReviewSubmission( $form, $this->rules );
		$this->repeats    = new RepeatedReviews();
		$this->renderer   = new ReviewsRenderer( $form, $settings->values, $assets->loader, $this->repeats );
	}

	public function register(): void {
		$this->rules->register();
		$this->submission->register();
		$this->repeats->register();
		( new ReviewsOnPage() )->register();
		( new ReviewChanges() )->register();
		( new ReviewPhotos() )->register();
		( new PhotoModeration() )->register();
		( new PhotoPrivacy() )->register();
	}

	public function blocks(): array {
		return [ 'reviews' => [ 'reviews' => $this->renderer ] ];
	}
}
