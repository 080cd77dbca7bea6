<wpml-config>
	<admin-texts>
		<key name="vitrin_settings">
			<key name="review_statement" />
			<key name="search_synonyms" />
		</key>
		<key name="vitrin_badges">
			<key name="*">
				<key name="text" />
			</key>
		</key>
		<key name="vitrin_card" />
	</admin-texts>
	<custom-types>
		<custom-type translate="1">vitrin_content</custom-type>
	</custom-types>
	<custom-fields>
		<custom-field action="copy">_vitrin_assignment</custom-field>
		<custom-field action="copy">_vitrin_video_url</custom-field>
		<custom-field action="copy">_vitrin_content</custom-field>
		<custom-field action="translate">_vitrin_warnings</custom-field>
	</custom-fields>
	<gutenberg-blocks>
		<gutenberg-block type="vitrin/bought-together" translate="1">
			<key name="heading" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/collapsible" translate="1">
			<key name="title" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/counter" translate="1">
			<key name="prefix" />
			<key name="suffix" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/menu" translate="1">
			<key name="label" />
			<key name="backLabel" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/popup" translate="1">
			<key name="label" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/product-grid" translate="1">
			<key name="heading" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/product-safety" translate="1">
			<key name="heading" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/product-search" translate="1">
			<key name="placeholder" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/quick-view" translate="1">
			<key name="label" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/reviews" translate="1">
			<key name="heading" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/size-guide" translate="1">
			<key name="label" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/stock-alert" translate="1">
			<key name="heading" />
			<key name="buttonText" />
		</gutenberg-block>
		<gutenberg-block type="vitrin/typing-text" translate="1">
			<key name="before" />
			<key name="phrases">
				<key name="*" />
			</key>
			<key name="after" />
		</gutenberg-block>
	</gutenberg-blocks>
</wpml-config>
