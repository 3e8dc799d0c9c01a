from django.db import models

from arcadia.campaigns.models import Campaign


class Amendment(models.Model):
    """The house rules that a campaign will have from next month."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="amendment")
    house_rules = models.JSONField(default=dict)

    class Meta:
        verbose_name = verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return f"House rules of {self.campaign}"
