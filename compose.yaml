# Put DOMAIN=dice.example.org in a file named .env beside this one, then run `docker compose up -d`.
name: peril-dice

x-service: &service
  restart: unless-stopped
  # Unlike the default driver, this one rotates its files.
  logging:
    driver: local
  ulimits:
    nofile: 65536

services:
  game:
    <<: *service
    build: .
    environment:
      PERIL_PUBLIC_URL: https://${DOMAIN:?put your domain in .env, as in DOMAIN=dice.example.org}
      # Caddy's address, below.
      PERIL_TRUST_PROXY: 10.213.57.2
      PERIL_CONTACT: ${CONTACT:-}
      DATABASE_URL: ${DATABASE_URL:-}
    volumes:
      - data:/data

  caddy:
    <<: *service
    image: caddy:2
    depends_on:
      game:
        condition: service_healthy
    environment:
      DOMAIN: ${DOMAIN}
    # IPv4 only: Docker would relay every IPv6 visitor from one address, and they would share one visitor's limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    networks:
      default:
        ipv4_address: 10.213.57.2
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 10.213.57.0/24
          # Other containers get addresses from here, so none can take Caddy's.
          ip_range: 10.213.57.128/25

volumes:
  data:
  certificates:
