<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for alternates in pages %}
{% for language, location in alternates.items() if language != "x-default" %}
<url>
  <loc>{{ location }}</loc>
  {% for code, href in alternates.items() %}
  <xhtml:link rel="alternate" hreflang="{{ code }}" href="{{ href }}"/>
  {% endfor %}
</url>
{% endfor %}
{% endfor %}
</urlset>
