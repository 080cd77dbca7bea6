/** The results of Vitrin's tests in Site Health, by name, each as its status and its text. */
export const healthOf = ( shop ) =>
	shop.php(
		`require_once ABSPATH . 'wp-admin/includes/admin.php';
		$results = [];
		foreach ( WP_Site_Health::get_tests()['direct'] as $name => $test ) {
			if ( str_starts_with( $name, 'vitrin_' ) ) {
				$result = $test['test']();
				$results[ substr( $name, 7 ) ] = "{$result['status']}: {$result['label']}. {$result['description']}";
			}
		}
		return $results;`
	);
