# As hard on a shop as a page cache gets: a guest with a cart is served the same pages as any other.
vcl 4.1;

backend shop {
	.host = "127.0.0.1";
	.port = "8888";
}

sub vcl_recv {
	# Forgets every address that starts with this one. A real server must allow that only from its own WordPress.
	if (req.method == "PURGE") {
		ban("req.url ~ ^" + req.url);
		return (synth(200));
	}
	if ((req.method != "GET" && req.method != "HEAD")
		|| req.url ~ "^/(cart|checkout|my-account|wp-admin|wp-login|wp-json/wc/)"
		|| req.url ~ "[?&](wc-ajax|add-to-cart)="
		|| req.http.Cookie ~ "wordpress_logged_in_") {
		return (pass);
	}
	unset req.http.Cookie;
}

sub vcl_backend_response {
	if (!beresp.http.Cache-Control) {
		set beresp.ttl = 2d;
	}
	if (beresp.http.Content-Type ~ "text|json|javascript|svg") {
		set beresp.do_gzip = true;
	}
}

sub vcl_deliver {
	set resp.http.X-Hits = obj.hits;
}
